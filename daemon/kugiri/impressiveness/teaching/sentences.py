"""The sentences of a piece of a file, with their sources."""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from kugiri.documents.streams import Piece
from kugiri.syntax.tokens import Tokenizer
from kugiri.text.marks import COMMAS
from kugiri.text.passages import passages

_LENGTHS = range(6, 151)
_HIRAGANA = re.compile("[ぁ-ん]")
_MARKER = re.compile(r"\A(?:[-*+>#]+\s+|[0-9]+[.)]\s+|・)+")
_ENDED = re.compile(r"[。．！？!?][」』）)]*\Z|\A\Z")


class Sourced(NamedTuple):
    text: str
    source: str
    line: int


def _goes_on(line: str, tokenizer: Tokenizer) -> bool:
    """Whether a line was broken inside a sentence. Titles and lists of sayings have no full stops either."""
    if _ENDED.search(line[-8:]):
        return False
    if line[-1] in COMMAS or "。" in line:
        return True
    last = [token.word for token in tokenizer.tokenize(line[-20:])][-1:]
    return any(
        word.subpos in ("格助詞", "係助詞", "接続助詞")
        or word.pos in ("連体詞", "接続詞")
        or (word.pos != "動詞" and word.form.startswith("連用形"))
        for word in last
    )


def unwrapped(piece: Piece, tokenizer: Tokenizer) -> Iterator[Sourced]:
    """The piece's lines without their list markers, joined where a sentence runs over several."""
    held: list[str] = []
    for number, (line, following) in enumerate(pairwise([*piece.text.split("\n"), ""]), piece.line):
        held.append(_MARKER.sub("", line.strip()))
        ends = not following.strip() or line.startswith("#") or _MARKER.match(following.lstrip())
        if ends or not _goes_on(held[-1], tokenizer):
            if text := "".join(held):
                yield Sourced(text, piece.source, piece.line if piece.record else number + 1 - len(held))
            held.clear()


def sentences(piece: Piece, tokenizer: Tokenizer) -> Iterator[Sourced]:
    """Its Japanese sentences of a length to be quoted."""
    for line in unwrapped(piece, tokenizer):
        for passage in passages(line.text):
            text = passage.text.strip()
            if passage.whole and len(text) in _LENGTHS and _HIRAGANA.search(text):
                yield line._replace(text=text)
