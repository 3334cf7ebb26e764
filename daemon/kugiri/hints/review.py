"""Hints in two steps: notes on each passage, which can be cached, then a choice over the whole draft."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from kugiri.hints.hint import Hint
from kugiri.options import Options
from kugiri.syntax.units import Sentence

if TYPE_CHECKING:
    from kugiri.impressiveness.scorer import Impression

_BREATH = 100
_QUOTABLE = 80


@dataclass(frozen=True, slots=True)
class Notes:
    hints: tuple[Hint, ...]


def review(text: str, sentences: Sequence[Sentence], impressions: "Sequence[Impression]") -> Notes:
    """What there is to say of one passage, whatever the options and the rest of the draft."""
    hints = []
    for sentence, impression in zip(sentences, impressions, strict=True):
        length = sentence.end - sentence.start
        if length > _BREATH:
            hints.append(Hint(sentence.start, sentence.end, "long_sentence", count=length))
        elif impression.score >= _QUOTABLE:
            hints.append(Hint(sentence.start, sentence.end, "quotable", "praise"))
    return Notes(tuple(hints))


def advise(passages: Sequence[tuple[int, Notes]], options: Options) -> list[Hint]:
    """The draft's hints, with offsets in the whole text."""
    return [
        hint.shifted(offset)
        for offset, notes in passages
        for hint in notes.hints
        if hint.kind not in options.muted_hints
    ]
