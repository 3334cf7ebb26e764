"""The sentences of a chunk of a file, with their sources."""

import re
from collections.abc import Callable, Iterator
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from kugiri.documents.streams import Chunk
from kugiri.syntax.doc import Sentence
from kugiri.syntax.parser import Parser
from kugiri.text.passages import CAP, passages
from kugiri.text.protected import protect
from kugiri.text.stops import stops

_LENGTHS = range(6, 151)
_HIRAGANA = re.compile("[ぁ-ん]")
_MARKER = re.compile(r"\A(?:[-*+>#]+\s+|[0-9]+[.)]\s+|・)+")
_LINE_END = re.compile(r"\s*\n\s*")

parser = cache(Parser)  # one for each process


class Sourced(NamedTuple):
    text: str
    source: str
    line: int


Parsed = tuple[Sourced, Sentence]


def sentences(chunk: Chunk, wanted: Callable[[str], object] = _HIRAGANA.search) -> Iterator[Parsed]:
    """Each without its list marker and its linefeeds. Only passages that are `wanted` are parsed."""
    line = chunk.line
    for stretch in _stretches(chunk.text):
        protection = protect(stretch)
        for start, text, _ in passages(stretch, protection.runs) if wanted(stretch) else ():
            [doc] = parser().parse([(text, protection.within(start, start + len(text)))])
            for sentence in doc.sentences:
                words = _LINE_END.sub("", _MARKER.sub("", text[sentence.start : sentence.end]))
                number = line + stretch.count("\n", 0, start + sentence.start)
                yield Sourced(words, chunk.source, chunk.line if chunk.record else number), sentence
        line += stretch.count("\n")


def quotable(chunk: Chunk) -> Iterator[Parsed]:
    """Its Japanese sentences of a length to be quoted."""
    return (it for it in sentences(chunk) if len(it[0].text) in _LENGTHS and _HIRAGANA.search(it[0].text))


def _stretches(text: str) -> Iterator[str]:
    """From one full stop to the next; or line by line where there are none, as in a list of sayings."""
    for start, end in pairwise([0, *stops(text, protect(text).runs), len(text)]):
        yield from text[start:end].splitlines(keepends=True) if end - start > CAP else [text[start:end]]
