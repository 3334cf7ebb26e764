"""Where a speech should rise, at its close and its key passages: advice if it falls flat there."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain
from typing import NamedTuple

from kugiri.hints.hint import GLARING, Hint
from kugiri.hints.line import QUOTED, Line
from kugiri.hints.topics import fitting_words, nouns
from kugiri.impressiveness.scorer import Impression

_FLAT = 55.0
_SHORTEST_SPEECH = 3  # sentences
_SHORT_LINE = 35  # characters
_LONGEST_CHORE = 45
_LONGEST_FLAT_LINE = 80  # characters: the trouble with a longer one is its length
_RHETORIC = frozenset({"antithesis", "parallelism", "repetition", "simile", "paradox", "question", "call"})

# The speaker says that this is the point.
_KEY = re.compile(
    "(?:一番|いちばん|最も|もっとも|何より|なにより|どうしても|ぜひ|是非|特に)も?(?:皆[さ様].?に)?"
    "(?:(?:大切|大事|重要)な|お?(?:伝え|訴え|言い|申し上げ|強調)し?たい|(?:覚えて|知って|忘れないで)[^。]{0,8}(?:ほし|欲し|た)い)(?:の|こと|点)は"
    "|(?:私|僕|今日|本日)[がは]?(?:皆[さ様].?に)?お?(?:伝え|訴え|言い)し?たい(?:の|こと)は"
    "|(?<![はがも])(?:大切|大事|重要|肝心|忘れてはなら)ない?(?:の|こと)は|ここが(?:一番|最も)?(?:大切|大事|重要|肝心)"
)
# The point is someone else's, or was made before, or the sentence trails off.
_IN_PASSING = re.compile("主張|述べて|[言い]うまでも|申し上げた|(?:と|ね|けれども?)\\W*$")
# The sentence already calls, wishes, promises or asks, whatever its score.
_STIRRING = re.compile(
    "(?:ましょう|[よおこそろ]う|ほしい|欲しい|か)[ねよ]?\\W*$|[！!？?]\\W*$"
    "|信じ|願[っいう]|誓[いう]|約束|忘れ[なまず]|決して|必ず|こそ|決意|覚悟|宝物|誇り|応援|感謝|幸せ|笑顔|期待|楽しみ|そう[思考]"
)
# A question or demand put to someone is business, and wants no flourish.
_REQUEST = re.compile(
    "伺[いうっ]|ただして|お聞[きか]|お尋ね|(?:いただ|頂)きたい|求め(?:て|ます|る|たい)|要望|答弁|質問|質疑|指摘|べき|もらいたい|(?:いただ|頂)ければ|見ていき|確認したい|追及|いただきました"
)
_PLEA = re.compile("(?:ください|下さい)[ねよ]?\\W*$")
_THINKING = "と(?:いうふうに)?(?:(?:思|考え)(?:い|っ)?(?:て(?:い|おり))?ま(?:す|した)|思う|考える)"
_HEDGE = re.compile(
    f"(?:{_THINKING}|(?:予定|次第|見込み|状況|以上|感じ)で(?:す|ございます|あります)|[とに]なって(?:い|おり)ます)\\W*$"
)
_SHRUG = re.compile(
    f"(?:(?:たい|(?<![だな])[おこそろよ]う|れば|たら|[かだ]った|いい){_THINKING}|(?:予定|次第|以上|感じ)です)\\W*$"
)
# The draft opens as a speech does.
_ADDRESS = re.compile(
    "^.{0,8}(?:皆|みな)(?:さん|様|さま)(?![のがはにともを方])|^(?:本日|今日|きょう)は|おはよう|こんにちは|こんばんは|おめでとう|と申します\\W"
)
# A promise to do nothing in particular.
_NONCOMMITTAL = re.compile(
    f"(?:(?:[てで](?:い[きこけ]|まいり|参り)(?:たい|う|れば|たら)|頑張りたい){_THINKING}|(?:検討|対応|実施|推進|努め|取り組)[^。]{{0,8}}(?:し|いき|まいり|参り)ます)\\W*$"
)
_HOUSEKEEPING = re.compile(
    "^なお|資料|書類|受付|駐車場|提出|詳細|詳しく|配布|日程|連絡|手続|後日|次回|アンケート|曜日|午[前後].{1,3}時"
    "|ホームページ|会議室|出口|休憩|忘れ物|参照|問い合わせ"
)
_COMPLAINT = re.compile("てい(?:ません|ない)|んです")  # 資料も出されていません
_SIGN_OFF = re.compile(
    "^(?:私からは|.{0,12}(?:話|説明|報告|発表|挨拶|こと)は|(?:本日|今日)は)?以上(?:で|にな|$)|終わり(?:ます|です|に(?:し|いた|させ))|終わらせて(?:いただ|頂)|終えます|おしまい"
    "|話は[こそ]れ(?:[くぐ]らい|だけ|で)|(?:言う|話す)ことは.{0,4}ありません"
)
_OFFICE_WORD = re.compile("[一-鿿]{2,}|[ァ-ヺー]{4,}")
_PERSONAL = re.compile("私|僕|わたし|我々|皆|みな|あなた|君")
_ROUNDABOUT = re.compile("ということ|について|必要が|いろいろ|色々")
_WISH = re.compile("たい|ていき|てまいり|て参り|つもり|予定")
_CONTRAST = re.compile("より|ではな|しかし|けれど|ですが|ますが|一方|大切|大事|重要")
_LIST = re.compile("[^\\W]や[^\\Wぁ-ん]|など|そして|及び|および")


class Peak(NamedTuple):
    """What a sentence offers as a high point."""

    start: int
    end: int
    quotable: bool
    flat: bool  # dull by its score, with no rhetoric or feeling to speak for it
    key: bool
    nouns: tuple[str, ...]
    own: str


def peak(line: Line, impression: Impression, quotable: bool) -> Peak:
    own = line.own
    flat = (
        impression.score < _FLAT
        and len(own) <= _LONGEST_FLAT_LINE
        and own.endswith(("。", "．", "ます", "です"))
        and not any(figure.kind in _RHETORIC for figure in impression.figures)
        and 2 * own.count(QUOTED) < len(own)
        and not _STIRRING.search(own)
    )
    key = flat and bool(_KEY.search(own, 0, _SHORT_LINE)) and not _IN_PASSING.search(own)
    return Peak(line.sentence.start, line.sentence.end, quotable, flat, key, nouns(line.tokens), own)


def _is_dry(found: Peak) -> bool:
    """In the words of an office, 予算 and 販売, where a story would have 店 and 朝."""
    return sum(bool(_OFFICE_WORD.fullmatch(noun)) for noun in found.nouns) >= 2


def _closes_flat(peaks: Sequence[Peak], spoken: Sequence[int]) -> bool:
    """A low score alone does not condemn a close: a story may well end on a plain sentence."""
    before, close = peaks[spoken[-2]], peaks[spoken[-1]]
    if not close.flat or _REQUEST.search(close.own):
        return False
    let_down = any(peaks[index].quotable for index in spoken)
    if len(peaks) < _SHORTEST_SPEECH and not let_down:
        return False
    short = len(close.own) <= _SHORT_LINE
    if short and _SIGN_OFF.search(close.own):
        return not _REQUEST.search(before.own)
    addressed = _ADDRESS.search(peaks[0].own) is not None
    answers = "ございます" in before.own + close.own  # an official's reply ends where its facts do
    chore = (
        len(close.own) <= _LONGEST_CHORE
        and _HOUSEKEEPING.search(close.own)
        and not _COMPLAINT.search(close.own)
    )
    if (addressed or let_down or (short and not answers)) and (_SHRUG.search(close.own) or chore):
        return True
    if _NONCOMMITTAL.search(close.own) or (addressed and _HEDGE.search(close.own)):
        return True
    warm = _PERSONAL.search(close.own) or _PLEA.search(close.own)
    return (addressed or let_down) and short and _is_dry(close) and not warm


def _misses_its_point(found: Peak, following: Sequence[Peak]) -> bool:
    """A plain 命です is point enough, and the point may follow a bare announcement."""
    if _REQUEST.search(found.own) or any(it.quotable for it in following):
        return False
    return _is_dry(found) or bool(_ROUNDABOUT.search(found.own))


def _pattern(words: str, closing: bool) -> str:
    """The figure that lies nearest to what the sentence says already."""
    if _CONTRAST.search(words):
        return "antithesis"
    if _LIST.search(words):
        return "parallelism"
    return "call" if closing and (_WISH.search(words) or _SIGN_OFF.search(words)) else "maxim"


def flat(peaks: Sequence[Peak], spoken: Sequence[int]) -> Iterator[tuple[int, Hint]]:
    """A close or a key passage that falls flat. `spoken` lists the sentences that are no courtesies."""
    if len(spoken) < 2:
        return
    kinds = {
        index: "flat_passage"
        for index in spoken
        if peaks[index].key and _misses_its_point(peaks[index], peaks[index + 1 : index + 2])
    }
    if _closes_flat(peaks, spoken):
        kinds[spoken[-1]] = "flat_close"
    if not kinds:
        return
    draft = Counter(chain.from_iterable([found.nouns for found in peaks]))
    words = fitting_words(draft)
    for index, kind in kinds.items():
        found = peaks[index]
        fresh = tuple(word for word in words if word not in found.own)[:3]
        case = _pattern(found.own, kind == "flat_close")
        yield index, Hint(found.start, found.end, kind, weight=GLARING - 0.1, case=case, words=fresh)
