"""Scores a sentence, and says which words raised the score."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from kugiri import weights
from kugiri.impressiveness.features import features
from kugiri.impressiveness.rhetoric import Figure, figures
from kugiri.impressiveness.terms import skeleton, terms
from kugiri.syntax.tokens import Token

__all__ = ["Figure", "Highlight", "Impression", "Scorer"]


@dataclass(frozen=True, slots=True)
class Highlight:
    start: int
    end: int
    weight: float


@dataclass(frozen=True, slots=True)
class Impression:
    score: float
    highlights: tuple[Highlight, ...]
    figures: tuple[Figure, ...]


@dataclass(frozen=True, slots=True)
class Scorer:
    weights: dict[str, float]

    @classmethod
    def load(cls, folder: Path) -> "Scorer":
        return cls(weights.read(folder / "scorer.json", dict[str, float]))

    def score(self, tokens: Sequence[Token]) -> Impression:
        sentence = terms(tokens)
        if not sentence:
            return Impression(0.0, (), ())
        shape = skeleton(sentence)
        found = tuple(figures(sentence, shape))
        names = features(sentence, shape, found)
        scale = len(names) ** -0.5
        logit = self.weights[""] + scale * math.fsum(self.weights.get(name, 0.0) for name in names)
        highlights = tuple(
            Highlight(term.start, term.end, weight)
            for term in sentence
            if term.lexeme.content and (weight := scale * self.weights.get(term.lexeme.lemma, 0.0)) > 0.4
        )
        return Impression(100 / (1 + math.exp(-logit / 2)), highlights, found)
