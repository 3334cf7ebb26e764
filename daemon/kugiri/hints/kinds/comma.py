"""The author's commas: misplaced, doubled, too many, or of two kinds."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from kugiri.analysis import Edit
from kugiri.formatting.misplaced import is_doubled, is_misplaced
from kugiri.formatting.rewriting import may_drop_comma
from kugiri.hints.hint import GLARING, MISTAKE, Hint, Message, Placed
from kugiri.hints.utterance import Utterance
from kugiri.options import Style
from kugiri.syntax.sentences import is_thing
from kugiri.text.marks import COMMAS

_MISPLACED = Message(
    "「{}」の読点が、ひとまとまりの言葉を切っています。取ってみましょう。",
    "The comma in 「{}」 splits words that belong together. Try taking it out.",
)
_DOUBLED = Message("読点が二つ重なっています。一つにしましょう。", "This comma is doubled. One is enough.")
_TOO_MANY = Message(
    "読点が多く、文が細切れになっています。{}個を取ってみましょう。",
    "Too many commas chop this sentence up. Try taking out {} of them.",
)
_MIXED = Message(
    "読点に「、」と「，」が混ざっています。「{}」にそろえてみましょう。",
    "The draft has both 、 and ， for commas. Try 「{}」 throughout.",
)

_COMMAS = re.compile(f"[{COMMAS}]+")
_CHOPPED = 4  # commas in a row,
_SHORT_STRETCH = 5  # with at most this many characters to each
_UNLIKELY = 1.0  # how far short of the logit at which the formatter would put a comma


class Comma(NamedTuple):
    gap: int  # the token before it
    start: int
    end: int


class Spelling(NamedTuple):
    """Where a sentence has each kind of comma."""

    japanese: tuple[int, ...]
    western: tuple[int, ...]


def commas(said: Utterance) -> list[Comma]:
    return [
        Comma(gap, *found.span())
        for gap, (left, right) in enumerate(pairwise(said.tokens))
        if left.end < right.start and (found := _COMMAS.match(said.passage, left.end))
    ]


def _removal(comma: Comma) -> Edit:
    return Edit(comma.start, comma.end, "")


def _surplus(said: Utterance, found: Sequence[Comma], style: Style) -> list[Comma]:
    """The commas that could go from a sentence that they chop up. A list needs all of its own."""
    pauses = [it for it in found if said.is_own(token := said.tokens[it.gap]) and not is_thing(token.word)]
    edges = [0, *(said.offsets[it.gap + 1] for it in pauses)]
    runs = zip(edges, edges[_CHOPPED:], strict=False)
    if not any(end - start <= _CHOPPED * _SHORT_STRETCH for start, end in runs):
        return []
    logits = said.sentence.logits
    unlikely = logits.thresholds.commas[style] - _UNLIKELY
    surplus = [
        it
        for it in pauses
        if logits.at(style, it.gap) < unlikely and may_drop_comma(said.doc, said.sentence, it.gap)
    ]
    return surplus if len(surplus) > 1 else []


def faults(said: Utterance, found: Sequence[Comma], style: Style) -> Iterator[Hint]:
    misplaced = [it for it in found if is_misplaced(said.doc, said.sentence, it.gap)]
    if len(found) >= _CHOPPED and (surplus := _surplus(said, found, style)):
        edits = tuple(map(_removal, sorted({*surplus, *misplaced})))
        message = _TOO_MANY.format(len(edits))
        yield Hint(said.sentence.start, said.sentence.end, "comma", message, GLARING + 0.4, edits)
    else:
        for comma in misplaced:
            left, right = said.tokens[comma.gap : comma.gap + 2]
            message = _MISPLACED.format(left.word.surface + "、" + right.word.surface)
            yield Hint(left.start, right.end, "comma", message, MISTAKE - 0.5, (_removal(comma),))
    for comma in found:
        if is_doubled(said.doc, said.sentence, comma.gap, style):
            yield Hint(
                comma.start, comma.end, "comma", _DOUBLED, MISTAKE, (Edit(comma.start + 1, comma.end, ""),)
            )


def spelling(said: Utterance, found: Sequence[Comma]) -> Spelling:
    # The comma of １，０００ is no pause.
    places = [
        it.start
        for it in found
        if it.end - it.start == 1
        and said.is_own(said.tokens[it.gap + 1])
        and not (said.passage[it.start - 1].isdigit() and said.passage[it.end : it.end + 1].isdigit())
    ]
    return Spelling(*(tuple([at for at in places if said.passage[at] == mark]) for mark in "、，"))


def mixed(sentences: Sequence[Spelling], offsets: Sequence[int]) -> Iterator[Placed]:
    """One hint, on the first comma of the rarer kind. Its fix changes them all."""
    western = sum(len(each.western) for each in sentences)
    japanese = sum(len(each.japanese) for each in sentences)
    if japanese and western:
        usual = "、" if japanese >= western else "，"
        rare = [
            (index, at)
            for index, each in enumerate(sentences)
            for at in (each.western if usual == "、" else each.japanese)
        ]
        first, start = rare[0]
        places = [at + offsets[index] - offsets[first] for index, at in rare]
        edits = tuple(Edit(at, at + 1, usual) for at in places)
        yield first, Hint(start, start + 1, "comma", _MIXED.format(usual), GLARING + 0.2, edits)
