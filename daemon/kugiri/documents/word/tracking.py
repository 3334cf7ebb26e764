"""Edits as tracked changes, which the author accepts or rejects in Word."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from copy import deepcopy
from datetime import UTC, datetime
from itertools import accumulate, count

from lxml import etree

from kugiri.analysis import Edit
from kugiri.documents.word.package import Element, local
from kugiri.documents.word.page import Fragment

_SPACE = "{http://www.w3.org/XML/1998/namespace}space"
_REVISIONS = ("ins", "moveTo")  # another's insertion, which cannot hold one of ours
_NOT_INHERITED = ("rPrChange", "rStyle", "vertAlign", "em", "AlternateContent")  # a link's colour, a power


class Tracker:
    """Changes the document that the fragments came from."""

    def __init__(self, document: Element, fragments: Sequence[Fragment]) -> None:
        self._fragments = fragments
        self._starts = [0, *accumulate(len(fragment.text) for fragment in fragments)]
        self._w = f"{{{etree.QName(document).namespace}}}"
        taken = {element.get(f"{self._w}id") for element in document.iter(etree.Element)}
        self._ids = (name for name in map(str, count(1)) if name not in taken)
        self._date = datetime.now(UTC).strftime("%Y-%m-%dT%H:%M:%SZ")

    def track(self, edits: Sequence[Edit]) -> None:
        """From the last to the first: a split leaves the earlier text in its element, at its offsets."""
        starts = self._starts
        for edit in reversed(edits):
            if edit.start < edit.end:
                deleted = range(bisect_right(starts, edit.start) - 1, bisect_left(starts, edit.end))
                for index in reversed(deleted):
                    self._delete(index, max(edit.start - starts[index], 0), edit.end - starts[index])
            if edit.text:
                index = bisect_left(starts, edit.start) - 1
                self._insert(index, edit.start - starts[index], edit.text)

    def _insert(self, index: int, offset: int, text: str) -> None:
        element = self._fragments[index].element
        assert element is not None
        run = self._element("r")
        before = self._end_run(element, offset)
        if (properties := before.find(f"{self._w}rPr")) is not None:
            run.append(inherited := self._element("rPr"))
            inherited.extend(deepcopy(each) for each in properties if local(each) not in _NOT_INHERITED)
        for number, line in enumerate(text.split("\n")):
            if number:
                run.append(self._element("br"))
            if line:
                run.append(self._text(line))
        while (note := before.getnext()) is not None and _is_note(note):
            before = note  # a note's number stays with its word: ので¹、
        while (parent := before.getparent()) is not None and local(parent) != "p":
            if local(parent) in _REVISIONS:
                self._split_after(before)
            elif before.getnext() is not None and local(parent) != "oMathPara":
                break
            before = parent  # past the end of a link, and not within it
        before.addnext(insertion := self._revision("ins"))
        insertion.append(run)

    def _delete(self, index: int, start: int, end: int) -> None:
        element = self._fragments[index].element
        assert element is not None
        if local(element) == "p":
            self._delete_mark(element)
            return
        run = self._end_run(element, end)
        if start:
            self._end_run(element, start)
            run = next(run.itersiblings())
        elif (previous := element.getprevious()) is not None and local(previous) != "rPr":
            self._split_after(previous)
            run = next(run.itersiblings())
        for text in run.iterfind(f"{self._w}t"):
            text.tag = f"{self._w}delText"
        run.addprevious(deletion := self._revision("del"))
        deletion.append(run)

    def _delete_mark(self, paragraph: Element) -> None:
        if (properties := paragraph.find(f"{self._w}pPr")) is None:
            paragraph.insert(0, properties := self._element("pPr"))
        if (mark := properties.find(f"{self._w}rPr")) is None:
            later = sum(local(each) in ("sectPr", "pPrChange") for each in properties)  # the schema's order
            properties.insert(len(properties) - later, mark := self._element("rPr"))
        mark.insert(len(mark.findall(f"{self._w}ins")), self._revision("del"))

    def _end_run(self, element: Element, offset: int) -> Element:
        """Makes a run end at an offset in an element, and gives the run, or the element if none holds it."""
        if local(element) in ("oMath", "fldSimple"):
            return element
        while (run := element.getparent()) is not None and local(run) != "r":
            element = run
        assert run is not None
        if local(element) == "t" and offset < len(text := element.text or ""):
            element.text = text[:offset]
            element.set(_SPACE, "preserve")
            element.addnext(self._text(text[offset:]))
        self._split_after(element)
        return run

    def _split_after(self, child: Element) -> None:
        """Moves what follows a child into a copy of its parent."""
        parent, rest = child.getparent(), list(child.itersiblings())
        if parent is None or not rest:
            return
        copy = parent.makeelement(parent.tag, parent.attrib)
        copy.extend(map(deepcopy, parent.iterfind(f"{self._w}rPr")))
        for each in copy.iter():
            if each.get(f"{self._w}id") is not None:
                each.set(f"{self._w}id", next(self._ids))
        parent.addnext(copy)
        copy.extend(rest)

    def _revision(self, tag: str) -> Element:
        facts = {"id": next(self._ids), "author": "kugiri", "date": self._date}
        return etree.Element(self._w + tag, {self._w + name: fact for name, fact in facts.items()})

    def _text(self, text: str) -> Element:
        element = self._element("t")
        element.text = text
        element.set(_SPACE, "preserve")
        return element

    def _element(self, tag: str) -> Element:
        return etree.Element(self._w + tag)


def _is_note(run: Element) -> bool:
    return {local(each) for each in run} - {"rPr"} in ({"footnoteReference"}, {"endnoteReference"})
