"""Changes to a text."""

from collections.abc import Iterable

from msgspec import Struct


class Edit(Struct, frozen=True, gc=False):
    """Puts `text` in the place of start..end; an insertion has start == end."""

    start: int
    end: int
    text: str


def apply(text: str, edits: Iterable[Edit]) -> str:
    """The text after edits that are in order and do not overlap."""
    parts: list[str] = []
    done = 0
    for edit in edits:
        parts += (text[done : edit.start], edit.text)
        done = edit.end
    return "".join(parts) + text[done:]
