"""Word files (.docx): the text that a reader of the page sees, and edits as tracked changes."""

from collections.abc import Sequence

from kugiri.analysis import Edit
from kugiri.documents.word.package import Package
from kugiri.documents.word.page import Page
from kugiri.documents.word.tracking import Tracker


def read(data: bytes, name: str, limit: int) -> Page:
    """A text of over `limit` characters may be cut short, though never to within that limit."""
    return Page(Package(data, name), limit + 1)


def edited(data: bytes, name: str, edits: Sequence[Edit]) -> bytes:
    """No edit may reach into what the page has `locked`."""
    package = Package(data, name)
    Tracker(package.document, Page(package).fragments).track(edits)
    return package.saved()
