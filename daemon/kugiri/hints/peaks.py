"""The high points of a draft: praise for those that it has, and advice where one is missing."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain
from typing import NamedTuple

from kugiri.hints.hint import GLARING, Hint
from kugiri.hints.line import QUOTED, Line
from kugiri.hints.topics import fitting_words, nouns
from kugiri.impressiveness.scorer import Figure, Impression

_QUOTABLE = 78.0
_QUOTABLE_WITH_A_FIGURE = 65.0
_QUOTABLE_LENGTHS = range(8, 66)
_EVERYDAY_FIGURES = ("question", "noun_ending")
_SENTENCES_PER_PRAISE = 6
_MOST_PRAISE = 5
_FLAT = 45.0
_VERY_FLAT = 25.0
_SHORTEST_SPEECH = 3  # sentences
_SHORT_LINE = 35  # characters
_LONGEST_FLAT_LINE = 80  # characters: the trouble with a longer one is its length

# The speaker says that this is the point.
_KEY = re.compile(
    "(?:一番|いちばん|最も|もっとも|何より|なにより|どうしても|ぜひ|是非|特に)も?(?:皆[さ様].?に)?"
    "(?:(?:大切|大事|重要)な|お?(?:伝え|訴え|言い|申し上げ|強調)し?たい|(?:覚えて|知って|忘れないで)[^。]{0,8}(?:ほし|欲し|た)い)(?:の|こと|点)は"
    "|(?:私|僕|今日|本日)[がは]?(?:皆[さ様].?に)?お?(?:伝え|訴え)し?たい(?:の|こと)は|(?:大切|大事|肝心|忘れてはなら)ない?(?:の|こと)は"
)
# The sentence already calls, wishes, promises or asks, whatever its score.
_STIRRING = re.compile(
    "(?:ましょう|[よおこそろ]う|(?<!確認|参照|ご覧|連絡|提出)(?<!提出して|確認して|い合わせ)(?:ください|下さい)|ほしい|欲しい|か)[ねよ]?\\W*$"
    "|[！!？?]\\W*$|信じ|願[っいう]|誓[いう]|約束|忘れ|決して|必ず|こそ|決意|覚悟|宝物|誇り|応援|感謝|幸せ|そう[思考]"
)
# A question or demand put to someone is business, and wants no flourish.
_REQUEST = re.compile(
    "伺[いうっ]|ただして|お聞き|お尋ね|(?:いただ|頂)きたい|求め(?:ます|る|たい)|要望|答弁|質問|指摘|べき|もらいたい|(?:いただ|頂)ければ|見ていき"
)
_THINKING = "と(?:いうふうに)?(?:(?:思|考え)(?:い|っ)?(?:て(?:い|おり))?ま(?:す|した)|思う|考える)"
_HEDGE = re.compile(
    f"(?:{_THINKING}|(?:予定|次第|見込み|状況|以上|感じ)で(?:す|ございます|あります)|[とに]なって(?:い|おり)ます)\\W*$"
)
_SHRUG = re.compile(
    f"(?:(?:たい|[おこそろよ]う|れば|たら|[かだ]った|いい){_THINKING}|(?:予定|次第|以上|感じ)です)\\W*$"
)
# The draft opens as a speech does.
_ADDRESS = re.compile(
    "^.{0,8}(?:皆|みな)(?:さん|様|さま)(?![のがはにともを方])|^(?:本日|今日|きょう)は|おはよう|こんにちは|こんばんは|おめでとう|と申します"
)
# A promise to do nothing in particular.
_NONCOMMITTAL = re.compile(
    f"(?:(?:[てで](?:い[きこけ]|まいり|参り)(?:たい|う|れば|たら)|頑張りたい){_THINKING}|(?:検討|対応|実施|推進|努め|取り組)[^。]{{0,8}}(?:し|いき|まいり|参り)ます)\\W*$"
)
# Talk that leans on its context or trails off cannot be lifted out and quoted, whatever its words score.
_CHATTER = re.compile(
    "けれども|けど|わけで|ございま|やっぱり|やはり|んです|なきゃ|じゃなくて|いいますか|かと思|ふうに|からであ"
    "|^ただ[^一ひ]|.これは|そ(?:のとき|の中|こに|れを)|中で|過言|ではないかと|(?:ね|すよ|ので|と|が)\\W*$"
)
_HOUSEKEEPING = re.compile(
    "^なお|資料|書類|受付|駐車場|提出|詳細|詳しく|配布(?:し|いたし)ます|日程|連絡|手続|後日|次回|アンケート|曜日|午[前後].{1,3}時"
)
_SIGN_OFF = re.compile(
    "^(?:私からは|.{0,8}は)?以上|終わり(?:ます|です|に(?:し|いた|させ))|終わらせて|終えます"
)
_WISH = re.compile("たい|ていき|てまいり|て参り|つもり|予定")
_CONTRAST = re.compile("より|ではな|しかし|けれど|ですが|ますが|一方|大切|大事|重要")
_LIST = re.compile("[^\\W]や[^\\Wぁ-ん]|など|そして|及び|および")


class Peak(NamedTuple):
    """What a sentence offers as a high point."""

    start: int
    end: int
    score: float
    figures: tuple[Figure, ...]
    quotable: bool
    key: bool
    nouns: tuple[str, ...]
    own: str


def _is_quotable(words: str, impression: Impression) -> bool:
    if impression.score < _QUOTABLE_WITH_A_FIGURE or len(words) not in _QUOTABLE_LENGTHS:
        return False
    figured = any(figure.kind not in _EVERYDAY_FIGURES for figure in impression.figures)
    if len(words) > _SHORT_LINE and (not figured or _HEDGE.search(words)):
        return False  # it takes a shape to make a long line memorable
    return (figured or impression.score >= _QUOTABLE) and not _CHATTER.search(words)


def peak(line: Line, impression: Impression) -> Peak:
    own = line.own
    return Peak(
        line.sentence.start,
        line.sentence.end,
        impression.score,
        impression.figures,
        _is_quotable(own, impression),
        ("のは" in own or "ことは" in own or "点は" in own)
        and bool(_KEY.search(own, 0, _SHORT_LINE))
        and not _CHATTER.search(own),
        nouns(line.tokens),
        own,
    )


def praise(peaks: Sequence[Peak]) -> Iterator[tuple[int, Hint]]:
    """The best few lines, each followed by its figures of speech."""
    best = sorted((index for index, it in enumerate(peaks) if it.quotable), key=lambda at: -peaks[at].score)
    for index in best[: min(_MOST_PRAISE, 1 + len(peaks) // _SENTENCES_PER_PRAISE)]:
        found = peaks[index]
        yield index, Hint(found.start, found.end, "quotable", "praise", found.score)
        for figure in {figure.kind: figure for figure in found.figures}.values():
            yield index, Hint(figure.start, figure.end, "rhetoric", "praise", found.score, figure.kind)


def _is_flat(found: Peak, best: float) -> bool:
    """Dull by its score, no match for the draft's best line, and with no rhetoric to speak for it."""
    return (
        (found.score < _VERY_FLAT or found.score < min(_FLAT, best))
        and found.own.endswith(("。", "．"))
        and len(found.own) <= _LONGEST_FLAT_LINE
        and not found.figures
        and 2 * found.own.count(QUOTED) < len(found.own)
        and not _STIRRING.search(found.own)
    )


def _closes_flat(peaks: Sequence[Peak], spoken: Sequence[int], best: float) -> bool:
    """A low score alone does not condemn a close: a story may well end on a plain sentence."""
    before, close = peaks[spoken[-2]], peaks[spoken[-1]]
    if len(peaks) < _SHORTEST_SPEECH or not _is_flat(close, best):
        return False
    short = len(close.own) <= _SHORT_LINE
    if short and _SIGN_OFF.search(close.own):
        return not _REQUEST.search(before.own + close.own)
    if _REQUEST.search(close.own):
        return False
    if _NONCOMMITTAL.search(close.own):
        return True
    addressed = _ADDRESS.search(peaks[0].own) is not None
    if addressed and (
        _HEDGE.search(close.own) or (short and best < _VERY_FLAT and "ござい" not in close.own)
    ):
        return True
    anticlimax = addressed or short or best >= _QUOTABLE
    return anticlimax and bool(_SHRUG.search(close.own) or _HOUSEKEEPING.search(close.own))


def _pattern(words: str, closing: bool) -> str:
    """The figure that lies nearest to what the sentence says already."""
    if _CONTRAST.search(words):
        return "antithesis"
    if _LIST.search(words):
        return "parallelism"
    return "call" if closing and _WISH.search(words) else "maxim"


def flat(peaks: Sequence[Peak], spoken: Sequence[int]) -> Iterator[tuple[int, Hint]]:
    """A close or a key passage that falls flat. `spoken` lists the sentences that are no courtesies."""
    if len(spoken) < 2:
        return
    best = max([peaks[index].score for index in spoken])
    kinds = {
        index: "flat_passage"
        for index in spoken
        # The point may come in the sentence after its announcement.
        if peaks[index].key
        and _is_flat(peaks[index], best)
        and not any(it.quotable for it in peaks[index : index + 2])
    }
    if _closes_flat(peaks, spoken, best):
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
