"""Which of the author's marks `rewrite` may decide anew. Any mark that it is in doubt about stays."""

import re
from collections.abc import Iterator
from itertools import pairwise

from kugiri.analysis import Edit
from kugiri.syntax.doc import Doc, Sentence
from kugiri.syntax.sentences import ends_line, is_thing, leans_left
from kugiri.syntax.tokens import Word
from kugiri.text.kinsoku import ITEM, is_item, may_take_comma
from kugiri.text.marks import COMMAS, has_comma
from kugiri.text.protected import Protection
from kugiri.text.scripts import is_japanese
from kugiri.text.spans import inside
from kugiri.text.widths import COLUMN, width

_PLAIN_MARKS = re.compile(f"[{COMMAS}]?(?:\r?\n)?")
# Without its commas, a list of short words may not be read as nouns at all: たま、みけ、くろ、しろ
_SHORT_ITEM = re.compile(
    f"[{COMMAS}](?:\r?\n)?(?:[ぁ-ん]{{1,5}}(?<![をはがへ])|[^{COMMAS}]{{1,5}}(?<![ぁ-ん]))[{COMMAS}]"
)
_TITLE_ENDINGS = ("ついて", "して", "けて", "せて", "に", "へ", "とは", "より", "から")  # はじめに, 健太君へ
_NOMINAL = ("名詞", "代名詞", "接尾辞", "接頭辞", "記号")
_LINE = re.compile(r"([^\r\n]*)(\r?\n|\Z)")
_STARTS_A_BLOCK = re.compile(rf"\s|[>「『]|{ITEM}")
_ASCII_JOINT = re.compile(r"[!-~]\r?\n[!-~]")
_IN_A_NUMBER = re.compile(r"[0-9]\r?\n[,.]?[0-9]|(?<=[0-9])[,.]\r?\n[0-9]")
_NARROWEST_WRAP = 15 * COLUMN
_EVEN_LINES = 4


def _goes_on(word: Word) -> bool:
    """Whether no sentence, and hardly any title, ends in this word."""
    return word.subpos in ("格助詞", "係助詞", "接続助詞") or word.pos in ("連体詞", "接続詞")


def in_short_list(text: str, comma: int) -> bool:
    near = range(max(comma - 8, 0), comma + 1)
    return any((item := _SHORT_ITEM.match(text, at)) and comma in (at, item.end() - 1) for at in near)


def may_drop_comma(doc: Doc, sentence: Sentence, gap: int) -> bool:
    text, (left, right) = doc.text, sentence.tokens[gap : gap + 2]
    if not _is_plain(doc, sentence, gap) or not may_take_comma(text, left.end, right.start):
        return False
    if in_short_list(text, left.end):
        return False
    # 二、三日 would read "23 days", and りんご、みかん as one word.
    merges = right.parted or left.word.pos == "感動詞" or is_thing(left.word) or leans_left(right.word)
    return not merges and not (left.word.pos in _NOMINAL and right.word.pos in _NOMINAL)


def may_drop_linefeed(doc: Doc, sentence: Sentence, gap: int) -> bool:
    text, tokens, logits = doc.text, sentence.tokens, sentence.logits
    left, right = tokens[gap : gap + 2]
    line_start = text.rfind("\n", 0, left.end) + 1
    if (
        not _is_plain(doc, sentence, gap)
        or is_item(text, left.end)
        or logits.at("end", gap) > logits.thresholds.no_end
        or ends_line(text, tokens, logits, gap)
    ):
        return False
    if has_comma(text[left.end : right.start]):
        return True
    first = line_start <= sentence.start and not has_comma(text[line_start : left.end])
    return _goes_on(left.word) and not (first and text.endswith(_TITLE_ENDINGS, 0, left.end))


def _is_plain(doc: Doc, sentence: Sentence, gap: int) -> bool:
    """Not えっと、、、 nor an indent, nor the edge of a link, nor a place where a sentence may end."""
    left, right = sentence.tokens[gap : gap + 2]
    return (
        _PLAIN_MARKS.fullmatch(doc.text, left.end, right.start) is not None
        and not (inside(doc.closed, left.end) or inside(doc.closed, right.start))
        and not (left.word.surface[-1].isascii() and right.word.surface[0].isascii())
        and sentence.logits.at("end", gap) <= sentence.logits.thresholds.line_end
    )


def hard_wraps(text: str, protection: Protection) -> Iterator[Edit]:
    """Deletes the linefeeds of a text that was wrapped at a fixed width, wherever in a word they fell.

    Such a text has many lines of one width, give or take kinsoku, and most of them stop short of a full stop.
    """
    lines = [(width(line[1]), line) for line in _LINE.finditer(text) if line[0]]
    japanese = sorted((size for size, line in lines if is_japanese(line[1])), reverse=True)
    fullest = japanese[len(japanese) // 10 + 1] if len(japanese) > 2 else 0  # a few may hang over
    full = [
        (line, following)
        for (size, line), (_, following) in pairwise(lines)
        if abs(size - fullest) <= 2 * COLUMN and is_japanese(line[1] + following[1])
    ]
    ended = sum(line[1][-1:] in "。．！？!?」" for line, _ in full)
    unended = sum(following[1][-1:] not in "。．！？!?」" for _, following in full)
    # With no full stop it may be a poem, but that has few lines of just the same width.
    verse = unended == len(full) and not (
        len(full) >= _EVEN_LINES and all(fullest - width(line[1]) < COLUMN for line, _ in full)
    )
    if fullest < _NARROWEST_WRAP or len(full) < 2 or 2 * ended >= len(full) or verse:
        return
    for line, following in full:
        start, end = line.span(2)
        fresh = _STARTS_A_BLOCK.match(following[0]) and (
            following[1][:1] not in "「『" or line[1][-1] in "。」"
        )
        # The linefeed may stand for a space, as in git⏎commit, but hardly in a number that fills its line.
        in_number = _IN_A_NUMBER.match(text, start - 1) and width(line[1]) >= fullest
        joins_ascii = _ASCII_JOINT.match(text, start - 1) and not in_number
        # A linefeed between digits is always protected, so there only a wider protection counts.
        edges = (start - 1, end + 1) if in_number else (start, end)
        guarded = any(inside(spans, at) for spans in (protection.runs, protection.unbroken) for at in edges)
        if not (fresh or joins_ascii or guarded):
            yield Edit(start, end, "")
