"""Formatting one passage."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from kugiri.formatting.bounds import Bounds
from kugiri.formatting.features import Features
from kugiri.formatting.gaps import SentenceGaps
from kugiri.formatting.habits import Habits
from kugiri.formatting.judge import FormatterWeights, SentenceJudge
from kugiri.formatting.search import ALWAYS, NEVER, Action, Gap, search
from kugiri.options import Options
from kugiri.syntax.units import Sentence
from kugiri.text.edits import Edit, apply
from kugiri.text.marks import has_comma, has_linefeed
from kugiri.text.scripts import may_be_japanese


class Change(NamedTuple):
    """One mark put in or taken out."""

    start: int
    end: int
    text: str
    gain: float  # a logit: which marks stay where there is no room for all


class Layout(Struct, frozen=True, gc=False):
    changes: tuple[Change, ...]
    joints: tuple[int, ...]  # where a linefeed may go between two sentences: the draft as a whole decides
    pieces: tuple[str, ...]  # the text between the joints, changed but for its new linefeeds


@dataclass(frozen=True, slots=True)
class Formatter:
    models: FormatterWeights
    paper: bool = False  # the paper's method: no encoder, and commas before linefeeds

    def lay_out(
        self, bounds: Bounds, sentences: Sequence[Sentence], options: Options, habits: Habits
    ) -> Layout:
        text = bounds.text
        changes = [
            change
            for sentence in sentences
            if may_be_japanese(text[sentence.start : sentence.end])
            for gap, action in self._decide(bounds, sentence, options)
            for change in _changes(text, gap, action, habits)
        ]
        joints = [
            right.start
            for left, right in pairwise(sentences)
            if not has_linefeed(text[left.end : right.start]) and bounds.take_linefeed(left.end, right.start)
        ]
        flat = [change for change in changes if change.text != habits.linefeed]
        pieces = (
            apply(
                text[start:end],
                (Edit(a - start, b - start, new) for a, b, new, _ in flat if start <= a < end),
            )
            for start, end in pairwise([0, *joints, len(text)])
        )
        return Layout(tuple(changes), tuple(joints), tuple(pieces))

    def _decide(self, bounds: Bounds, sentence: Sentence, options: Options) -> Iterator[tuple[Gap, Action]]:
        features = Features(sentence)
        found = SentenceGaps(bounds, sentence, features, options, encoded=not self.paper)
        gaps = found.gaps
        if not options.rewrite and not found.has_choice():
            return iter(())
        if self.paper:
            alone = [replace(gap, linefeeds=NEVER, weighs_linefeed=False) for gap in gaps]
            commas = search(alone, 0, SentenceJudge(features, self.models, options.style, None, wraps=False))
            for gap, action in zip(gaps, commas, strict=True):
                gap.commas = ALWAYS if action.comma else NEVER
        judge = SentenceJudge(features, self.models, options.style, found.limit, found.wraps)
        return zip(gaps, search(gaps, found.tail, judge), strict=True)


def _changes(text: str, gap: Gap, action: Action, habits: Habits) -> Iterator[Change]:
    """A comma goes before any whitespace in the gap, and a linefeed after it."""
    between = text[gap.start : gap.end]
    had_comma, had_linefeed = has_comma(between), has_linefeed(between)
    if action.comma and not had_comma:
        yield Change(gap.start, gap.start, habits.comma, action.comma_logit)
    elif had_comma and not action.comma:
        yield Change(gap.start, gap.start + 1, "", 0.0)
    if action.linefeed and not had_linefeed:
        yield Change(gap.end, gap.end, habits.linefeed, action.linefeed_logit)
    elif had_linefeed and not action.linefeed:
        yield Change(gap.start + had_comma, gap.end, "", 0.0)
