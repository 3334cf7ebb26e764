"""The hard rules: whether a comma, or a linefeed, may be put at all in the gap from `end` to `start`."""

from kugiri.syntax.doc import Doc
from kugiri.text.kinsoku import may_break, may_take_comma
from kugiri.text.marks import COMMAS
from kugiri.text.scripts import script
from kugiri.text.spans import inside


def allows_comma(doc: Doc, end: int, start: int) -> bool:
    if inside(doc.closed, end) or not may_take_comma(doc.text, end, start):
        return False
    # A space of the author's is a pause already, unless it only sets off a Latin word.
    return not doc.text[end:start].strip(COMMAS + "\r\n") or script(doc.text[start]) in ("latin", "digit")


def allows_linefeed(doc: Doc, end: int, start: int) -> bool:
    return (
        may_break(doc.text, end, start) and not inside(doc.closed, start) and not inside(doc.unbroken, start)
    )
