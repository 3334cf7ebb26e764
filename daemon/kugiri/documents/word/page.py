"""The text that a reader of the page sees, in fragments that remember where they came from."""

import re
import sys
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from kugiri.documents.word.formulas import equation_text, field_text
from kugiri.documents.word.numbering import Numbering
from kugiri.documents.word.package import REMOVED, Element, Package, attribute, local, value
from kugiri.documents.word.styles import Styles
from kugiri.text.spans import Span

_CHARACTERS = {"tab": "\t", "ptab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
_SKIPPED = {*REMOVED, "rt", "pPr", "rPr", "sdtPr", "sectPr"}
_UNREAD = {
    "blip": "image",
    "imagedata": "image",
    "contentPart": "image",
    "chart": "chart",
    "relIds": "chart",  # SmartArt
    "object": "object",
    "altChunk": "object",
    "subDoc": "object",
    "lockedCanvas": "object",
    "textpath": "object",  # WordArt
    "footnoteReference": "footnotes",
    "endnoteReference": "footnotes",
    "commentReference": "comments",
}
_CODE = re.compile("[0-9A-Fa-f]{4,5}")
_NO_CHARACTER = re.compile("[\0-\x1f\ud800-\uf8ff]")
# Fields that Word draws, and stores no result of.
_UNREAD_FIELDS = re.compile(
    r"(?i)\s*(?:(?P<symbol>SYMBOL)|(?P<object>FORMCHECKBOX|FORMDROPDOWN|AUTONUM|LISTNUM))"
)
_LETTER = re.compile(r"[^\W\d]")


class Fragment(NamedTuple):
    """`element` is a child of a run, or a paragraph for its end, or what the text was drawn from."""

    text: str
    element: Element | None  # None where nothing may follow directly, as within a field's result
    solid: bool = False  # it can only be followed, and not split or deleted


@dataclass(slots=True)
class _Field:
    instruction: list[str] = field(default_factory=list)
    showing: bool = False  # its instruction has ended, and its result has begun


class Page:
    """A line for each paragraph, even in a table or a text box, with tracked changes accepted."""

    def __init__(self, package: Package, limit: int = sys.maxsize) -> None:
        """It stops reading once it has more fragments than `limit`."""
        self._limit = limit
        self.fragments: list[Fragment] = []
        self.unread: set[str] = set()
        self._styles = Styles(package)
        self._numbering = Numbering(package, self._styles)
        self._style: str | None = None
        self._fields: list[_Field] = []
        self._boxes: list[Element] = []
        self._joined = False
        self._read(package.document)
        if self.fragments and self.fragments[-1].text == "\n":
            self.fragments.pop()
        if not all(each.showing for each in self._fields):  # one that never ends takes in the text after it
            self.unread.add("object")
        for part in *package.parts("header"), *package.parts("footer"):
            if any(_LETTER.search(text.text or "") for text in part.iter("{*}t")):
                self.unread.add("headers")

    def locked(self) -> Iterator[Span]:
        """Where no change can be tracked: in ruby, a field, an equation or a list's number."""
        start = 0
        for text, element, solid in self.fragments:
            if solid or element is None:
                yield Span(start - (element is None), start + len(text) + (element is None))
            start += len(text)

    def _read(self, parent: Element) -> None:
        for element in parent:
            if len(self.fragments) > self._limit:
                return
            match tag := local(element):
                case "t":
                    self._add(element.text or "", element)
                case "p":
                    self._paragraph(element)
                case "r":
                    if not self._styles.hides(element.find("{*}rPr"), self._style):
                        self._read(element)
                    else:  # a field may be hidden only in part
                        for sign in element.iterfind("{*}fldChar"):
                            self._field_sign(sign, seen=False)
                case "fldChar":
                    self._field_sign(element)
                case "instrText" if self._fields:
                    self._fields[-1].instruction.append(element.text or "")
                case "fldSimple" if (drawn := self._drawn(attribute(element, "instr") or "")) is not None:
                    self._add(drawn, element, solid=True)
                case "ruby" | "fldSimple":
                    self._unit(element)
                case "oMath":
                    self._add(equation_text(element), element, solid=True)
                case "sym" | "symEx":
                    self._symbol(element)
                case "AlternateContent" if len(element):  # the others are the same, for older programs
                    self._read(element[0])
                case "txbxContent":
                    self._boxes.append(element)
                case "tr" if value(element, "trPr", "del") is not None:
                    pass
                case _ if tag in _CHARACTERS:
                    self._add(_CHARACTERS[tag], element)
                case _ if tag in _UNREAD:
                    self.unread.add(_UNREAD[tag])
                case _ if tag not in _SKIPPED:
                    self._read(element)

    def _paragraph(self, paragraph: Element) -> None:
        properties = paragraph.find("{*}pPr")
        mark = None if properties is None else properties.find("{*}rPr")
        self._style = value(properties, "pStyle")
        gone = any(value(mark, name) is not None for name in REMOVED)
        gone = gone or value(mark, "vanish") in ("", "1", "true", "on")
        before = len(self.fragments)
        self._read(paragraph)
        empty = len(self.fragments) == before
        if not (self._joined or (gone and empty)) and (label := self._numbering.label(properties)):
            self.fragments.insert(before, Fragment(label, None))
        if gone and _next_paragraph(paragraph) is not None:
            self._joined = self._joined or not empty
        elif self._joined or not (gone and empty):
            self._joined = False
            self.fragments.append(Fragment("\n", paragraph, solid=_next_paragraph(paragraph) is None))
        if not self._joined:
            boxes, self._boxes = self._boxes, []
            for box in boxes:
                self._read(box)

    def _add(self, text: str, element: Element, solid: bool = False) -> None:
        if self._fields and not self._fields[-1].showing:
            self._fields[-1].instruction.append(text)
        elif text:
            holder = next(element.iterancestors("{*}r", "{*}p"), element)
            placed = local(holder) == "r" or local(element) in ("oMath", "fldSimple")
            solid = solid or element.getparent() is not holder
            self.fragments.append(Fragment(text, element if placed and not self._fields else None, solid))

    def _unit(self, element: Element) -> None:
        before = len(self.fragments)
        self._read(element)
        text = "".join(fragment.text for fragment in self.fragments[before:])
        del self.fragments[before:]
        self._add(text, element, solid=True)

    def _field_sign(self, sign: Element, seen: bool = True) -> None:
        kind = attribute(sign, "fldCharType")
        if kind == "begin":
            self._fields.append(_Field())
        elif self._fields and kind == "separate":
            self._fields[-1].showing = field_text("".join(self._fields[-1].instruction)) is None
            if not self._fields[-1].showing:
                self._fields[-1].instruction.append("\0")  # what follows is a stored copy of what is drawn
        elif self._fields and kind == "end":
            ended = self._fields.pop()
            instruction = "".join(ended.instruction).partition("\0")[0]
            if seen and (drawn := self._drawn(instruction)):
                self._add(drawn, sign, solid=True)
            elif ended.showing and not self._fields and self.fragments and self.fragments[-1].element is None:
                self._add(self.fragments.pop().text, sign, solid=True)

    def _drawn(self, instruction: str) -> str | None:
        if (unread := _UNREAD_FIELDS.match(instruction)) and unread.lastgroup:
            self.unread.add(unread.lastgroup)
        return field_text(instruction)

    def _symbol(self, element: Element) -> None:
        """Those of the fonts Symbol and Wingdings have private codes, which mean nothing elsewhere."""
        code = attribute(element, "char") or ""
        if _CODE.fullmatch(code) and not _NO_CHARACTER.match(character := chr(int(code, 16))):
            self._add(character, element, solid=True)
        else:
            self.unread.add("symbol")


def _next_paragraph(paragraph: Element) -> Element | None:
    """The paragraph that this one would join, were its mark deleted."""
    following = next(paragraph.itersiblings("{*}p", "{*}tbl", "{*}sdt"), None)
    return following if following is not None and local(following) == "p" else None
