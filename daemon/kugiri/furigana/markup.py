"""Takes the author's ruby and the variation selectors out of a text, and puts them back around its pieces."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

import regex

from kugiri.documents import ruby
from kugiri.furigana.pieces import Piece
from kugiri.furigana.source import Said, usual_forms
from kugiri.text.scripts import SELECTORS

_SIGNS = regex.compile(r"[|｜《》{}>\]\s]|［＃.*")  # what follows a base and is no part of its reading
_LETTER = regex.compile(f".[{SELECTORS}]*", regex.DOTALL)


class Spoken:
    """`text` is what is said, in the usual forms. `ruby` has the author's readings, by their start in it."""

    def __init__(self, written: str) -> None:
        self._written = written
        self._letters: list[tuple[int, int]] = []
        self.ruby: dict[int, Said] = {}
        self.cuts: set[int] = set()  # where markup stood
        done = 0
        for whole, base in ruby.find(written):
            self._keep(done, whole.start)
            start = len(self._letters)
            self._keep(*base)
            self.cuts |= {start, end := len(self._letters)}
            if reading := _SIGNS.sub("", written[base.end : whole.end]):
                self.ruby[start] = Said(end, reading, "ruby")
            done = whole.end
        self._keep(done, len(written))
        self.text = "".join(usual_forms(written[start]) for start, _ in self._letters)

    def _keep(self, start: int, end: int) -> None:
        self._letters += (letter.span() for letter in _LETTER.finditer(self._written, start, end))

    def restored(self, pieces: Iterable[Piece]) -> Iterator[Piece]:
        """The pieces of `text`, as the author wrote them."""
        done = at = 0
        for piece in pieces:
            start, end = self._letters[at][0], self._letters[at + len(piece.text) - 1][1]
            if start > done:
                yield Piece(self._written[done:start], None, 0, "markup")
            yield replace(piece, text=self._written[start:end])
            done, at = end, at + len(piece.text)
        if done < len(self._written):
            yield Piece(self._written[done:], None, 0, "markup")
