"""A text that has been edited, perhaps several times over."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable
from functools import cached_property
from itertools import accumulate

from kugiri.analysis import Edit, apply
from kugiri.text.spans import Span


class Revision:
    """`edits` turn `original` into `text`."""

    def __init__(self, original: str, edits: Iterable[Edit] = ()) -> None:
        self.original, self.edits = original, joined(edits)
        self.text = apply(original, self.edits)

    @cached_property
    def _places(self) -> tuple[list[int], list[int], list[int]]:
        """Each edit's start and end, and by how much the edits before each have moved the text."""
        shifts = [0, *accumulate(len(edit.text) - (edit.end - edit.start) for edit in self.edits)]
        return [edit.start for edit in self.edits], [edit.end for edit in self.edits], shifts

    def around(self, start: int, end: int) -> Span:
        """Where a stretch of the original is in the text, with the edits that touch it."""
        starts, ends, shifts = self._places
        return Span(start + shifts[bisect_left(ends, start)], end + shifts[bisect_right(starts, end)])

    def within(self, start: int, end: int) -> Span:
        """The same, without the edits at its edges."""
        return Span(self.around(start, start).end, self.around(end, end).start)

    def then(self, edits: Iterable[Edit]) -> "Revision":
        """With more edits, whose offsets are in this text."""
        later = Revision(self.text, edits)
        if not self.edits:
            return later
        undoing = (
            Edit(*self.around(it.start, it.end), self.original[it.start : it.end]) for it in self.edits
        )
        back = Revision(self.text, undoing)
        touched: list[Span] = []
        for start, end in sorted((edit.start, edit.end) for edit in (*back.edits, *later.edits)):
            if touched and start <= touched[-1].end:
                start, end = touched[-1].start, max(end, touched.pop().end)
            touched.append(Span(start, end))
        whole = (Edit(*back.around(*span), later.text[slice(*later.around(*span))]) for span in touched)
        return Revision(self.original, (it for it in whole if it.text != self.original[it.start : it.end]))


def joined(edits: Iterable[Edit]) -> list[Edit]:
    """Edits that touch become one, so that no client can get their order wrong."""
    found: list[Edit] = []
    for edit in edits:
        if found and found[-1].end == edit.start:
            found[-1] = Edit(found[-1].start, edit.end, found[-1].text + edit.text)
        else:
            found.append(edit)
    return found
