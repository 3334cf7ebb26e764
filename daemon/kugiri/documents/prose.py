"""The text that a reader sees in a source, and the way back from it to the source."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from kugiri import analysis
from kugiri.analysis import Edit, apply
from kugiri.text.protected import Protection
from kugiri.text.spans import Span, inside, merged


class Markup(NamedTuple):
    """A stretch of the source that the reader does not see, or sees as `shown`."""

    start: int
    end: int
    shown: str = ""
    opens: bool = False  # it belongs with the text after it, so a new mark goes before it


@dataclass(slots=True)
class Outline:
    """What a kind of document finds in a source. The markup may be in any order, but never overlaps."""

    markup: list[Markup] = field(default_factory=list)
    closed: list[Span] = field(default_factory=list)  # nothing changes inside these
    guarded: list[Span] = field(default_factory=list)  # nor inside these, nor at their edges
    unbroken: list[Span] = field(default_factory=list)  # no linefeed goes inside these, nor at their edges

    def add_unit(self, whole: Span, seen: Span) -> None:
        """Something that stays in one piece, and of which the reader sees a part: a link, or ruby."""
        if seen.start < seen.end:
            self.markup.append(Markup(whole.start, seen.start, opens=True))
        self.markup.append(Markup(seen.end, whole.end))
        self.closed.append(whole)


class Prose:
    """`text` is for the engine to analyse, with `protection` over it."""

    def __init__(self, source: str, outline: Outline) -> None:
        self.source = source
        self._markup = sorted(outline.markup)
        self.text = apply(source, (Edit(start, end, shown) for start, end, shown, _ in self._markup))
        self._shown: list[Span] = []  # where each piece of markup is in the text
        shift = 0
        for start, end, shown, _ in self._markup:
            self._shown.append(Span(start + shift, start + shift + len(shown)))
            shift += len(shown) - (end - start)
        runs = [span for span in self._shown if span.end - span.start > 1]
        runs += (self.seen(span) for span in outline.closed)
        runs += (self.seen(span, margin=1) for span in outline.guarded)
        self.protection = Protection(merged(runs), merged(self.seen(span, 1) for span in outline.unbroken))

    def seen(self, span: Span, margin: int = 0) -> Span:
        """Where a span of the source is in the text."""
        return Span(self._seen(span.start) - margin, self._seen(span.end) + margin)

    def span(self, start: int, end: int) -> Span:
        """Where a span of the text is in the source, with the signs that open and close it."""
        start = self._place(start, starting=True)
        return Span(start, max(start, self._place(end)))

    def character(self, at: int) -> Span:
        """Where one character of the text is in the source, without any signs around it."""
        index = bisect_right(self._shown, at, key=_start)
        if not index:
            return Span(at, at + 1)
        before, past = self._markup[index - 1], at - self._shown[index - 1].end
        return Span(before.start, before.end) if past < 0 else Span(before.end + past, before.end + past + 1)

    def restore(self, findings: Iterable[analysis.Span]) -> None:
        """Moves findings from the text's offsets to the source's."""
        for each in findings if self._markup else ():
            each.start, each.end = self.span(each.start, each.end)

    def edit(self, edit: Edit) -> Edit | None:
        """The same edit in the source, or None where it would disturb markup or what is protected."""
        if edit.start == edit.end:
            place = self._place(edit.start)
            return Edit(place, place, edit.text)
        runs = self.protection.runs
        # Without its comma, **「雨」**、です is no longer bold, and 今日、雨《あめ》 has another base.
        near = bisect_right(self._shown, edit.end, key=_start)
        touches = near > 0 and self._shown[near - 1].end >= edit.start
        if touches or inside(runs, edit.start) or inside(runs, edit.end):
            return None
        return Edit(*self.span(edit.start, edit.end), edit.text)

    def fix(self, edits: list[Edit]) -> list[Edit]:
        """The same edits in the source, or none unless all of them can be made."""
        moved = [found for edit in edits if (found := self.edit(edit))]
        return moved if len(moved) == len(edits) else []

    def _seen(self, at: int) -> int:
        index = bisect_left(self._markup, at, key=_start)
        return self._shown[index - 1].end + max(at - self._markup[index - 1].end, 0) if index else at

    def _place(self, at: int, starting: bool = False) -> int:
        """After the signs that close there, and before those that open."""
        index = bisect_left(self._shown, at, key=_start)
        place = at
        if index:
            before, past = self._markup[index - 1], at - self._shown[index - 1].end
            if past < 0:
                return before.end if starting else before.start
            place = before.end + past
        while index < len(self._markup):
            start, end, shown, opens = self._markup[index]
            if start != place or shown or opens:
                break
            place, index = end, index + 1
        return place


def _start(span: Span | Markup) -> int:
    return span.start
