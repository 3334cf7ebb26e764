"""The hard rules for one place: whether a comma, or a linefeed, may be put there at all."""

from collections.abc import Sequence

from msgspec import Struct

from kugiri.text.kinsoku import may_break, may_take_comma
from kugiri.text.marks import COMMAS
from kugiri.text.scripts import script
from kugiri.text.spans import Span, inside


class Bounds(Struct, frozen=True, gc=False):
    """A passage's text, with the spans inside which nothing, or no linefeed, may be inserted."""

    text: str
    closed: Sequence[Span]
    unbroken: Sequence[Span]

    def take_comma(self, end: int, start: int) -> bool:
        if inside(self.closed, end) or not may_take_comma(self.text, end, start):
            return False
        # A space of the author's is a pause already, unless it only sets off a Latin word.
        return not self.text[end:start].strip(COMMAS + "\r\n") or script(self.text[start]) in (
            "latin",
            "digit",
        )

    def take_linefeed(self, end: int, start: int) -> bool:
        return (
            may_break(self.text, end, start)
            and not inside(self.closed, start)
            and not inside(self.unbroken, start)
        )
