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

_QUOTABLE = 70.0
_QUOTABLE_LENGTHS = range(8, 91)
_SENTENCES_PER_PRAISE = 6
_MOST_PRAISE = 5
_FLAT = 45.0
_VERY_FLAT = 25.0
_SHORTEST_SPEECH = 3  # sentences

# The speaker says that this is the point.
_KEY = re.compile(
    "(?:一番|いちばん|最も|もっとも|何より|なにより|どうしても|ぜひ|是非|特に)も?(?:皆[さ様].?に)?"
    "(?:(?:大切|大事|重要)な|お?(?:伝え|訴え|言い|申し上げ|強調)し?たい|(?:覚えて|知って|忘れないで)[^。]{0,8}(?:ほし|欲し|た)い)(?:の|こと|点)は"
    "|(?:私|僕|今日|本日)[がは]?(?:皆[さ様].?に)?お?(?:伝え|訴え)し?たい(?:の|こと)は"
)
# The sentence already calls, wishes, promises or asks, whatever its score.
_STIRRING = re.compile(
    "(?:ましょう|[よおこそろ]う|ください|下さい|ませんか|でしょうか|ほしい|欲しい)(?:ではありませんか|じゃないですか|じゃありませんか)?[ねよ]?\\W*$"
    "|[！!？?]\\W*$|信じ|願[っいう]|誓[いう]|約束|忘れ|決して|必ず|こそ|決意|覚悟|宝物|誇り|応援|感謝|幸せ"
)
_LIMP = re.compile(
    "(?:と(?:思|考え)(?:い|っ)?(?:て(?:い|おり))?ま(?:す|した)|(?:予定|次第|ところ|見込み|状況|以上|感じ|つもり)で(?:す|ございます|あります)"
    "|[とに]な(?:り|って(?:い|おり))ます|(?:検討|対応|実施|報告|説明|確認|連絡)[^。]{0,8}ます|終わり(?:ます|です)|と(?:思う|考える))\\W*$"
)
_SIGN_OFF = re.compile(
    "^(?:私からは|[^。]{0,8}は)?以上|終わり(?:ます|です|に(?:し|いた|させ))|終わらせて|終えます"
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
    finished: bool
    nouns: tuple[str, ...]
    own: str


def peak(line: Line, impression: Impression) -> Peak:
    own = line.own
    return Peak(
        line.sentence.start,
        line.sentence.end,
        impression.score,
        impression.figures,
        impression.score >= _QUOTABLE and len(own) in _QUOTABLE_LENGTHS,
        "は" in own and _KEY.search(own) is not None,
        own.endswith(("。", "．")),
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
        found.finished
        and (found.score < _VERY_FLAT or (found.score < _FLAT and found.score < best))
        and not found.figures
        and not _STIRRING.search(found.own)
        and 2 * found.own.count(QUOTED) < len(found.own)
    )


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
        if peaks[index].key and all(_is_flat(found, best) for found in peaks[index : index + 2])
    }
    close = spoken[-1]
    if len(spoken) >= _SHORTEST_SPEECH and len(peaks[close].own) < 25 and _SIGN_OFF.search(peaks[close].own):
        close = spoken[-2]  # 以上です: the close is what came before it
    before = peaks[max(0, close - 2) : close]
    if (
        len(peaks) >= _SHORTEST_SPEECH
        and _is_flat(peaks[close], best)
        and (close != spoken[-1] or _LIMP.search(peaks[close].own) or best < _VERY_FLAT)
        and not any(found.quotable for found in before)
    ):
        kinds[close] = "flat_close"
    if not kinds:
        return
    draft = Counter(chain.from_iterable([found.nouns for found in peaks]))
    words = fitting_words(draft)
    for index, kind in kinds.items():
        found = peaks[index]
        fresh = tuple(word for word in words if word not in found.own)[:3]
        case = _pattern(found.own, kind == "flat_close")
        yield index, Hint(found.start, found.end, kind, weight=GLARING - 0.1, case=case, words=fresh)
