"""The zip archive, and the XML parts in it."""

import io
import posixpath
import shutil
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from urllib.parse import unquote

from lxml import etree

from kugiri.errors import KugiriError

Element = etree._Element

REMOVED = ("del", "moveFrom")  # tracked changes whose text is gone once they are accepted

_MAX_UNPACKED = 128 * 2**20
# Parsed XML takes ten times its size. The markup of a thousand pages stays under both of these.
_MAX_XML = 24 * 2**20
_MAX_TAGS = 800_000


def local(element: Element) -> str:
    """A tag without its namespace, which differs between Strict and Transitional Open XML."""
    return str(element.tag).rpartition("}")[2]


def attribute(element: Element | None, name: str = "val") -> str | None:
    """An attribute in its element's own namespace, as WordprocessingML has them."""
    return None if element is None else element.get(f"{str(element.tag).rpartition('}')[0]}}}{name}")


def value(element: Element | None, *path: str) -> str | None:
    """The `val` of a descendant, "" if it has none, or None if there is no such descendant."""
    found = None if element is None else element.find("/".join(f"{{*}}{step}" for step in path))
    return None if found is None else attribute(found) or ""


class Package:
    def __init__(self, data: bytes, name: str) -> None:
        self._name = name
        self._xml = self._tags = 0
        with self._reading():
            self._archive = zipfile.ZipFile(io.BytesIO(data))
        members = self._archive.infolist()
        if sum(member.file_size for member in members) > _MAX_UNPACKED:
            raise self._too_large()
        # zipfile unpacks bzip2 and LZMA with no bound, and Word uses neither.
        if any(member.compress_type > zipfile.ZIP_DEFLATED for member in members):
            raise self._foreign()
        self._members = {member.filename.replace("\\", "/").lower(): member for member in members}
        self._main = next(self._targets("", "officeDocument"), "word/document.xml")
        document = self._parsed(self._main)
        if document is None or local(document) != "document":
            raise self._foreign()
        self.document = document

    def parts(self, relation: str) -> Iterator[Element]:
        """The parts that the document refers to. One that is missing is passed over, as Word does."""
        parsed = map(self._parsed, self._targets(self._main, relation))
        return (part for part in parsed if part is not None)

    def saved(self) -> bytes:
        """The archive with `document` as it now is, and every other part as it was."""
        with self._reading(), zipfile.ZipFile(file := io.BytesIO(), "w") as archive:
            for member in self._archive.infolist():
                copy = zipfile.ZipInfo(member.filename, member.date_time)
                copy.compress_type = member.compress_type
                with archive.open(copy, "w") as part:
                    if member is self._members[self._main]:
                        tree = self.document.getroottree()
                        part.write(etree.tostring(tree, encoding="UTF-8", standalone=True))
                    else:
                        shutil.copyfileobj(self._archive.open(member), part)
        return file.getvalue()

    def _targets(self, source: str, relation: str) -> Iterator[str]:
        folder, name = posixpath.split(source)
        relations = self._parsed(posixpath.join(folder, "_rels", f"{name}.rels"))
        for each in () if relations is None else relations:
            if each.get("Type", "").endswith(f"/{relation}"):
                target = posixpath.join("/", folder, unquote(each.get("Target", "")))
                yield posixpath.normpath(target).lstrip("/").lower()

    def _parsed(self, path: str) -> Element | None:
        if (member := self._members.get(path)) is None:
            return None
        self._xml += member.file_size
        if self._xml > _MAX_XML:
            raise self._too_large()
        with self._reading():
            xml = self._archive.open(member).read(member.file_size)  # no more, even if the size is a lie
            self._tags += xml.count(b"<")
            if self._tags > _MAX_TAGS:
                raise self._too_large()
            return etree.fromstring(xml, etree.XMLParser(resolve_entities=False))

    @contextmanager
    def _reading(self) -> Iterator[None]:
        try:
            yield
        except (zipfile.BadZipFile, zlib.error, etree.LxmlError, EOFError, OSError, RuntimeError, ValueError):
            raise KugiriError(f"{self._name} is damaged.", code="damaged_file") from None

    def _too_large(self) -> KugiriError:
        limits = f"{_MAX_UNPACKED >> 20} MB, and {_MAX_XML >> 20} MB or {_MAX_TAGS:,} tags of text and markup"
        return KugiriError(f"{self._name} is too large: unpacked, the limits are {limits}.", code="too_large")

    def _foreign(self) -> KugiriError:
        message = f"{self._name} is an archive other than a Word file. Save it as plain text or as .docx."
        return KugiriError(message, code="unsupported_format")
