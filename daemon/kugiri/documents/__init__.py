"""From a file's bytes to its text, and back."""

import codecs
import io
import math
from collections.abc import Sequence
from dataclasses import dataclass

from kugiri.analysis import Edit, apply
from kugiri.errors import KugiriError

MAX_BYTES = 64 * 2**20

# The stricter come first: UTF-8 and EUC-JP are often valid cp932 too, and seldom the reverse.
_EIGHT_BIT = ["utf_16", "utf_8", "euc_jp", "cp932"]
_SEVEN_BIT = ["iso2022_jp", "utf_8"]
_ZIP = b"PK\x03\x04"
_OTHER_FORMATS = {
    b"%PDF-": "a PDF file",
    b"{\\rtf": "a rich text file",
    b"\xd0\xcf\x11\xe0": "an old or password-protected Office file",
}


class Undecodable(KugiriError):
    """Bytes that might be read if their encoding were named."""


@dataclass(frozen=True, slots=True)
class Document:
    name: str
    data: bytes
    text: str  # without a byte order mark, and with the file's own line ends
    encoding: str | None  # None for a Word file


def read(data: bytes, name: str, encoding: str | None = None) -> Document:
    """Reads plain text or a Word file, told apart by content. `name` is for messages."""
    if len(data) > MAX_BYTES:
        raise KugiriError(f"{name} is too large: the limit is {MAX_BYTES >> 20} MB.")
    if data.startswith(_ZIP):
        return Document(name, data, _word_text(data, name), None)
    encoding = encoding or _encoding(data, name)
    try:
        return Document(name, data, _decoded(data, encoding), encoding)
    except LookupError:
        raise KugiriError(f"Unknown encoding {encoding!r}. Try utf-8, utf-16, cp932 or euc-jp.") from None
    except UnicodeError as error:
        where = f", at byte {error.start:,}" if isinstance(error, UnicodeDecodeError) else ""
        raise KugiriError(f"{name} is not valid {encoding}{where}.") from None


def edited(document: Document, edits: Sequence[Edit]) -> bytes:
    """The file after the edits, with every other byte as it was."""
    if document.encoding is None:
        raise KugiriError(f"{document.name} is a Word file, which kugiri reads but does not write.")
    text = apply(document.text, edits)
    try:
        if document.text.encode(document.encoding) == document.data:
            data = text.encode(document.encoding)
        else:
            data = _spliced(document, document.encoding, edits)
        if _decoded(data, document.encoding) == text:
            return data
    except UnicodeError:
        pass
    raise KugiriError(f"{document.name} cannot be written back in {document.encoding} without other changes.")


def _encoding(data: bytes, name: str) -> str:
    from charset_normalizer import from_bytes

    for signature, kind in _OTHER_FORMATS.items():
        if data.startswith(signature):
            raise KugiriError(f"{name} is {kind}. Save it as plain text or as .docx.")
    known = _SEVEN_BIT if data.isascii() else _EIGHT_BIT
    # The library's own ranking takes kaomoji for noise: it would read あ♪ in UTF-8 as cp932.
    matches = from_bytes(data, cp_isolation=known, threshold=math.inf, preemptive_behaviour=False)
    match = min(matches, key=lambda match: known.index(match.encoding), default=None)
    if match is None or "\0" in str(match):
        raise Undecodable(
            f"{name} is a binary file, or its encoding is none of UTF-8, Shift_JIS, EUC-JP "
            "and UTF-16 with a BOM."
        )
    return match.encoding


def _decoded(data: bytes, encoding: str) -> str:
    text = data.decode(encoding)
    text.encode()  # raises on a lone surrogate, which UTF-7 can spell
    return text.removeprefix("\ufeff")


def _spliced(document: Document, encoding: str, edits: Sequence[Edit]) -> bytes:
    """Edits bytes that their text would not give back: a BOM, or 髙, which has two codes in cp932."""
    data, text = document.data, document.text
    if codecs.lookup(encoding).name == "utf-16":
        encoding = "utf-16-be" if data.startswith(codecs.BOM_UTF16_BE) else "utf-16-le"
    mark = len("".encode(encoding))  # utf-8-sig would put a BOM before every piece

    def encoded(piece: str) -> bytes:
        return piece.encode(encoding)[mark:]

    at = len(data) - len(encoded(text))
    parts = [data[:at]]
    done = 0
    for edit in edits:
        kept = len(encoded(text[done : edit.start]))
        parts += (data[at : at + kept], encoded(edit.text))
        at += kept + len(encoded(text[edit.start : edit.end]))
        done = edit.end
    return b"".join(parts) + data[at:]


def _word_text(data: bytes, name: str) -> str:
    """A line for each paragraph, even in a table or text box, with changes accepted and no furigana."""
    import zipfile

    import docx
    from docx.oxml.ns import qn

    try:
        if sum(part.file_size for part in zipfile.ZipFile(io.BytesIO(data)).infolist()) > 2 * MAX_BYTES:
            raise KugiriError(f"{name} is too large: it unpacks to over {2 * MAX_BYTES >> 20} MB.")
        body = docx.Document(io.BytesIO(data)).element.body
        # A text box is stored twice, the second time as a Fallback for old versions of Word.
        unseen = "//w:del | //w:moveFrom | //w:rt | //*[local-name() = 'Fallback']"
        for element in body.xpath(unseen):
            element.getparent().remove(element)
        lines: dict[object, list[str]] = {paragraph: [] for paragraph in body.iter(qn("w:p"))}
        for run in body.iter(qn("w:r")):
            lines[next(run.iterancestors(qn("w:p")))].append(run.text)
    except KugiriError:
        raise
    except Exception:  # zipfile, zlib, lxml and python-docx each have errors of their own for a damaged file
        raise KugiriError(f"{name} is damaged, or is an archive other than a Word file (.docx).") from None
    return "\n".join("".join(runs) for runs in lines.values())
