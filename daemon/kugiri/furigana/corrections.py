"""The speaker's own readings, which outrank ours."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Literal

import regex

from kugiri.furigana.kana import hiragana
from kugiri.furigana.names import INTRODUCED
from kugiri.furigana.pieces import Piece
from kugiri.furigana.source import Said, Source, is_proper, usual_forms
from kugiri.text.marks import unmarked

_KANJI = r"[\p{Han}\p{N}]"
_ALONE = regex.compile(rf"(?<!{_KANJI}){_KANJI}+(?!{_KANJI})")
_STOP = regex.compile(r"(?<=[.!?][」』) ]*)(?![.!?」』) ])")  # between two sentences
_CALLED = regex.compile(r"(?<=^|[、,。「\s])\p{Han}+(?=[、,!]|へ[、,。\s]|へ$)")  # 幸、おめでとう


@dataclass(frozen=True, slots=True)
class Correction:
    """`text` is read `reading` between `before` and `after`, commas and linefeeds aside.

    With a `scope`, or with no place, it is read so elsewhere too: wherever it is that word, or that name.
    """

    text: str
    reading: str
    before: str = ""
    after: str = ""
    scope: Literal["", "word", "name"] = ""


def corrected(
    source: Source, pieces: dict[int, Piece], corrections: Iterable[Correction], ruby: dict[int, Said]
) -> dict[int, Said]:
    """The author's readings, by their start. Ruby wins, then the longest word, then the fullest place."""
    claims = [claim for each in corrections for claim in _claims(source, pieces, each)]
    own = dict(ruby)
    taken = {at for start, said in ruby.items() for at in range(start, said.end)}
    for _, start, said in sorted(claims, key=lambda claim: claim[0], reverse=True):
        if taken.isdisjoint(range(start, said.end)):
            own[start] = said
            taken.update(range(start, said.end))
    return own


def _claims(
    source: Source, pieces: dict[int, Piece], correction: Correction
) -> Iterator[tuple[tuple[bool, int, int], int, Said]]:
    """Where a correction holds or may hold, each with its rank."""
    word = usual_forms(correction.text)
    if not word or word not in source.text:
        return
    before, after = (unmarked(usual_forms(side)) for side in (correction.before, correction.after))
    for match in regex.finditer(regex.escape(word), source.text):
        place = _Place(source, pieces, *match.span())
        if not place.is_whole():
            continue
        if before + after and place.is_between(before, after):
            rank = True, len(word), 1 + len(before + after)
            yield rank, place.start, Said(place.end, correction.reading, "own")
        elif (correction.scope or not before + after) and (said := _elsewhere(place, correction)):
            yield (said.check == "own", len(word), int(correction.scope == "name")), place.start, said


def _elsewhere(place: "_Place", correction: Correction) -> Said | None:
    """A name's reading is not the common word's: 国立 is くにたち in 国立市, and not in 国立大学."""
    kana = hiragana(correction.reading)
    entries = place.source.tokenizer.entries(place.word)
    alike = [entry for entry in entries if hiragana(entry.reading) == kana]
    named = any(map(is_proper, alike or entries * (len(place.word) == 1)))
    own = Said(place.end, correction.reading, "own")
    if correction.scope != "name" and not (named and all(map(is_proper, alike))):
        bound = place.is_bound() and not place.is_name()
        return None if bound and any(entry.pos == "名詞" for entry in alike) else own
    if place.is_name() or not (entries or place.is_number() or len(place.word) == 1):
        return own
    piece = place.pieces.get(place.start)
    if piece and piece.text == place.word and place.is_alone() and not place.is_bound():
        # Only the sense tells 光は笑った from 光は速い.
        return None if piece.reading == kana else Said(place.end, piece.reading or "", "doubt")
    return None


@dataclass(frozen=True, slots=True)
class _Place:
    """One occurrence of a taught word, among the pieces that the rules made."""

    source: Source
    pieces: dict[int, Piece]
    start: int
    end: int

    @property
    def word(self) -> str:
        return self.source.text[self.start : self.end]

    def _covering(self) -> dict[int, Piece]:
        first = next(at for at in range(self.start, -1, -1) if at in self.pieces)
        return {at: self.pieces[at] for at in range(first, self.end) if at in self.pieces}

    def is_whole(self) -> bool:
        """東 is not in 東京, nor 山田 in 小山田; but 東川 is in the name 東川町, however that was cut."""
        covering = self._covering()
        if self.start in self.pieces and (self.end in self.pieces or self.end == len(self.source.text)):
            return True
        if len(self.word) == 1:
            return False
        whole = "".join(piece.text for piece in covering.values())
        unsure = any(piece.check for piece in covering.values())
        return self.is_alone() or (unsure and not self.source.tokenizer.entries(whole))

    def is_between(self, before: str, after: str) -> bool:
        """The words around it, as far as its sentence has them."""
        left, right = unmarked(self.source.text[: self.start]), unmarked(self.source.text[self.end :])
        follows = left.endswith(before) or left == _STOP.split(before)[-1]
        return follows and (right.startswith(after) or right == _STOP.split(after)[0])

    def is_alone(self) -> bool:
        match = _ALONE.match(self.source.text, self.start)
        return match is not None and match.end() == self.end

    def is_number(self) -> bool:
        return any(token.word.subpos == "数詞" for token in self.source.tokens(self.start, self.end))

    def is_bound(self) -> bool:
        """Whether it is a stem or an affix: the 幸 of 幸せ, the 光 of 太陽光."""
        token = self.source.starting.get(self.start)
        if not token or not self.source.is_edge(self.end):
            return True
        return token.end == self.end and token.word.pos in ("接頭辞", "接尾辞") and not self.is_alone()

    def is_name(self) -> bool:
        if any(piece.check == "name" for piece in self._covering().values()):
            return True
        if not self.source.is_edge(self.end):
            return False
        text = self.source.text
        called = _CALLED.match(text, self.start)
        return bool(
            any(is_proper(token.word) for token in self.source.tokens(self.start, self.end))
            or INTRODUCED.match(text, self.start)
            or (called and called.end() == self.end)
        )
