"""From a file's bytes to its text, and back."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from kugiri.analysis import Edit
from kugiri.documents import encodings, subtitles
from kugiri.errors import KugiriError
from kugiri.options import Kind
from kugiri.text.spans import Span, inside, merged, within

MAX_FILE_BYTES = 64 * 2**20

_MOST_BYTES_A_CHARACTER = 8  # in ISO-2022-JP, with its escapes
_ZIP = b"PK\x03\x04"
_OTHER_FORMATS = {
    b"%PDF-": "a PDF file",
    b"{\\rtf": "a rich text file",
    b"\xd0\xcf\x11\xe0": "an old or password-protected Office file",
    b"\x89PNG": "a binary image",
    b"\xff\xd8\xff": "a binary image",
}
_UNREAD = {
    "chart": "charts or diagrams",
    "comments": "comments",
    "footnotes": "footnotes or endnotes",
    "headers": "headers or footers",
    "image": "images",
    "object": "embedded objects",
    "symbol": "characters of a symbol font",
}


@dataclass(frozen=True, slots=True)
class Document:
    name: str
    data: bytes
    text: str  # without a byte order mark, and with the file's own line ends
    kind: Kind | None = None  # where the content itself shows it
    encoding: str | None = None  # None for a Word file
    guessed: bool = False  # the encoding was detected, and not named
    unread: tuple[str, ...] = ()  # what a Word file holds that the text lacks, such as "image"
    locked: Sequence[Span] = ()

    @property
    def notice(self) -> str:
        """What is `unread`, in words."""
        return f"{self.name}: not read: {', '.join(_UNREAD[code] for code in self.unread)}."

    def allowed(self, edits: Iterable[Edit]) -> list[Edit]:
        """The edits that the file can take. In Word, none goes within ruby, a field or an equation."""
        return [
            edit
            for edit in edits
            if not inside(self.locked, edit.start)
            and not (edit.start < edit.end and within(self.locked, edit.start, edit.end))
        ]

    def edited(self, edits: Sequence[Edit]) -> bytes:
        """The file after the edits, with all else as it was. In Word they are tracked changes."""
        if not (edits := self.allowed(edits)):
            return self.data
        if self.encoding is None:
            from kugiri.documents import word

            return word.edited(self.data, self.name, edits)
        if self.guessed and encodings.in_doubt(self.text, self.encoding):
            message = f"{self.name} is not written, since it may not be {self.encoding}."
            raise KugiriError(message, code="unknown_encoding")
        try:
            return encodings.edited(self.data, self.encoding, edits)
        except UnicodeError:
            message = f"{self.name} cannot be written back in {self.encoding} without other changes."
            raise KugiriError(message) from None


def read(data: bytes, name: str, encoding: str | None = None, limit: int = MAX_FILE_BYTES) -> Document:
    """Reads text or a Word file, told apart by content. `name` is for messages, and `limit` in characters."""
    for signature, kind in () if encoding else _OTHER_FORMATS.items():
        if data.startswith(signature):
            message = f"{name} is {kind}. Save it as plain text or as .docx."
            raise KugiriError(message, code="unsupported_format")
    if len(data) > MAX_FILE_BYTES:
        raise KugiriError(f"{name} is too large: the limit is {MAX_FILE_BYTES >> 20} MB.", code="too_large")
    too_long = KugiriError(f"{name} is too long: the limit is {limit:,} characters.", code="too_large")
    if data.startswith(_ZIP):
        document = _word(data, name, limit)
    elif len(data) > _MOST_BYTES_A_CHARACTER * limit:
        raise too_long
    else:
        document = _text(data, name, encoding)
    if len(document.text) > limit:
        raise too_long
    return document


def _word(data: bytes, name: str, limit: int) -> Document:
    from kugiri.documents import word

    page = word.read(data, name, limit)
    text = "".join(fragment.text for fragment in page.fragments)
    return Document(name, data, text, "word", unread=(*sorted(page.unread),), locked=merged(page.locked()))


def _text(data: bytes, name: str, given: str | None) -> Document:
    encoding = encodings.named(given) if given else encodings.detected(data, name)
    try:
        text = encodings.decoded(data, encoding)
    except LookupError:
        raise KugiriError(f"Unknown encoding {encoding!r}. Try utf-8, utf-16, cp932 or euc-jp.") from None
    except UnicodeError as error:
        where = f", at byte {error.start:,}" if isinstance(error, UnicodeDecodeError) else ""
        raise KugiriError(f"{name} is not valid {encoding}{where}.") from None
    kind: Kind | None = "subtitles" if subtitles.recognises(text) else None
    return Document(name, data, text, kind, encoding, guessed=not given)
