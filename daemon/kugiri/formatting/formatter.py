"""Formatting one passage."""

from collections.abc import Callable, Iterator, Set
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

from msgspec import Struct

from kugiri.analysis import Edit, apply
from kugiri.formatting.constraints import allows_linefeed
from kugiri.formatting.features import Features
from kugiri.formatting.gaps import POST_WIDTH, SentenceGaps
from kugiri.formatting.habits import Habits
from kugiri.formatting.linefeeds import LinefeedModel
from kugiri.formatting.misplaced import is_doubled
from kugiri.formatting.search import ALWAYS, Action, Gap, search
from kugiri.options import Options, Style
from kugiri.syntax.doc import Doc, Sentence
from kugiri.text.marks import COMMAS, has_comma, has_linefeed
from kugiri.text.scripts import is_japanese, may_be_japanese
from kugiri.text.widths import COLUMN, width

_SHORTEST_POST_LINE = 14 * COLUMN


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
    # A logit for each gap that might take a comma, given the gaps where the author's own commas stay.
    commas: Callable[[Features, Options, Set[int]], dict[int, float]]
    linefeeds: LinefeedModel

    def lay_out(self, doc: Doc, options: Options, habits: Habits) -> Layout:
        text = doc.text
        changes = [
            change
            for sentence in doc.unwrapped
            if may_be_japanese(text[sentence.start : sentence.end])
            for gap, action in self._decide(doc, sentence, options, habits)
            for change in _changes(text, gap, action, habits)
        ]
        if options.rewrite and options.commas:
            changes = sorted([*changes, *_second_commas(doc, options.style)], key=lambda change: change.start)
        joints = [
            right.start
            for left, right in pairwise(doc.unwrapped)
            if not has_linefeed(text[left.end : right.start])
            and allows_linefeed(doc, left.end, right.start)
            and (options.width or _surely_ends(left))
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

    def _decide(
        self, doc: Doc, sentence: Sentence, options: Options, habits: Habits
    ) -> Iterator[tuple[Gap, Action]]:
        features = Features(sentence)
        found = SentenceGaps(doc, sentence, features, options)
        if options.commas and is_japanese(doc.text[sentence.start : sentence.end]):
            found.open_commas(self.commas(features, options, found.kept_commas))
        if limit := found.limit:
            found.open_linefeeds(self.linefeeds.candidates(features), limit)
            gaps, judge = found.gaps, self.linefeeds.judge(features, limit)
            comma_width = width(habits.comma)
            actions = search(gaps, judge, lambda filled, _: _overflow(filled, limit), found.tail, comma_width)
        else:
            found.settle_commas()
            unlike = options.commas and habits.bare_breaks  # our breaks would follow a comma, and theirs not
            if unlike or not (options.linefeeds and found.is_long()):
                return ((gap, Action(gap.commas is ALWAYS, gap.linefeeds is ALWAYS)) for gap in found.gaps)
            found.open_joints()
            gaps = found.gaps
            actions = search(gaps, lambda *_: 0.0, _post_line, found.tail)
        return zip(gaps, actions, strict=True)


def _second_commas(doc: Doc, style: Style) -> Iterator[Change]:
    for sentence in doc.unwrapped:
        for gap, token in enumerate(sentence.tokens[:-1]):
            if is_doubled(doc, sentence, gap, style):
                yield Change(token.end + 1, token.end + 2, "", 0.0)


def _surely_ends(sentence: Sentence) -> bool:
    return sentence.logits.at("end", -1) > sentence.logits.thresholds.sure_end


def _overflow(filled: int, limit: int) -> float:
    """More than any break costs, and more for one long line than for two."""
    return 45.0 + 60.0 * (filled - limit) / limit if filled > limit else 0.0


def _post_line(filled: int, ended: bool) -> float:
    too_short = max(_SHORTEST_POST_LINE - filled, 0) if ended else 0
    return 0.7 * too_short + 0.2 * max(filled - POST_WIDTH, 0)


def _changes(text: str, gap: Gap, action: Action, habits: Habits) -> Iterator[Change]:
    """A comma goes before any whitespace in the gap, and a linefeed after it."""
    between = text[gap.start : gap.end]
    had_comma, had_linefeed = has_comma(between), has_linefeed(between)
    if action.comma and not had_comma:
        comma = habits.comma.rstrip() if action.linefeed or between else habits.comma
        yield Change(gap.start, gap.start, comma, gap.comma_logit)
    elif had_comma and not action.comma:
        yield Change(gap.start, gap.end - len(between.lstrip(COMMAS)), "", 0.0)
    if action.linefeed and not had_linefeed:
        yield Change(gap.end, gap.end, habits.linefeed, action.linefeed_logit)
    elif had_linefeed and not action.linefeed:
        yield Change(gap.start + had_comma, gap.end, "", 0.0)
