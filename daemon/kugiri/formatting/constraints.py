"""The hard rules: whether a comma, or a linefeed, may be put at all in the gap from `end` to `start`."""

from kugiri.syntax.doc import Doc
from kugiri.text.kinsoku import may_break, may_take_comma
from kugiri.text.marks import COMMAS, has_comma
from kugiri.text.scripts import script
from kugiri.text.spans import inside

_SHORT_ITEM = 4  # characters


def allows_comma(doc: Doc, end: int, start: int) -> bool:
    if inside(doc.closed, end) or not may_take_comma(doc.text, end, start):
        return False
    near = doc.text[max(end - _SHORT_ITEM, 0) : end], doc.text[start : start + _SHORT_ITEM]
    if end == start and all(map(has_comma, near)):
        return False  # the author's own item of a list, which may be a name: みけ、あお、たま
    # A space of the author's is a pause already, unless it only sets off a Latin word.
    return not doc.text[end:start].strip(COMMAS + "\r\n") or script(doc.text[start]) in ("latin", "digit")


def allows_linefeed(doc: Doc, end: int, start: int) -> bool:
    return (
        may_break(doc.text, end, start) and not inside(doc.closed, start) and not inside(doc.unbroken, start)
    )
