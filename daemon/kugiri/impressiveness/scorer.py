"""Scores a sentence, and says which words raised the score."""

import math
import operator
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Self

from kugiri.impressiveness.features import Texture, features, texture
from kugiri.impressiveness.rhetoric import Figure, figures
from kugiri.impressiveness.terms import Plain, plain
from kugiri.models import weights
from kugiri.syntax.doc import Sentence
from kugiri.syntax.tokens import Token

__all__ = ["FILE", "Figure", "Highlight", "Impression", "Model", "Scorer"]

FILE = "scorer.json"

_NOTHING = (0.0, 0.0, 0.0)
_SHARPNESS = 2.0  # of the soft minimum
_CHARACTERISTIC = 1.3  # the least weight of a word that is highlighted
_FELT = 0.1  # and the least that it must add to this sentence's logit
_MOST_HIGHLIGHTED = 4  # in a sentence


@dataclass(frozen=True, slots=True)
class Highlight:
    start: int
    end: int
    weight: float  # what the word adds to the logit of the score


@dataclass(frozen=True, slots=True)
class Impression:
    score: float
    highlights: tuple[Highlight, ...]
    figures: tuple[Figure, ...]


@dataclass(frozen=True, slots=True)
class Model:
    """Three logistic regressions, side by side so that a feature is looked up once. They tell sayings from:

    likeness: ordinary sentences;
    aptness: literary prose, which has their words and their gravity;
    coherence: their own fine words, strung together or put in dull frames.
    """

    biases: tuple[float, ...]
    slopes: tuple[Texture, ...]
    weights: dict[str, tuple[float, ...]]
    ranks: dict[str, int]


@dataclass(frozen=True, slots=True)
class Scorer:
    model: Model
    correction: Mapping[str, float] = field(default_factory=dict)  # the user's, added to the logit

    @classmethod
    def load(cls, folder: Path) -> Self:
        return cls(weights.read(folder / FILE, Model))

    def score(self, parsed: Sentence) -> Impression:
        tokens = parsed.prose
        sentence = plain(tokens)
        if not sentence.terms:
            return Impression(0.0, (), ())
        found = figures(sentence)
        names = features(sentence, found)
        score = 50 + 50 * math.tanh(self.logit(sentence, names) / 2)
        return Impression(score, self._highlights(tokens, sentence, len(names) ** -0.5), found)

    def logit(self, sentence: Plain, names: Collection[str]) -> float:
        """A soft minimum of the three: a sentence must pass each."""
        model = self.model
        measured = texture(sentence, model.ranks)
        scale = len(names) ** -0.5
        totals = map(sum, zip(_NOTHING, *filter(None, map(model.weights.get, names)), strict=True))
        logits: list[float] = [
            bias + sum(map(operator.mul, slopes, measured)) + total * scale
            for bias, slopes, total in zip(model.biases, model.slopes, totals, strict=True)
        ]
        least = min(logits)
        least -= math.log(sum([math.exp(_SHARPNESS * (least - logit)) for logit in logits])) / _SHARPNESS
        if self.correction:
            least += math.fsum(filter(None, map(self.correction.get, names))) * scale
        return least

    def _likeness(self, name: str) -> float:
        return self.model.weights.get(name, _NOTHING)[0] + self.correction.get(name, 0.0)

    def _highlights(self, tokens: Sequence[Token], sentence: Plain, scale: float) -> tuple[Highlight, ...]:
        """A word's part is its own weight and that of the two bigrams which would go if it went."""
        lemmas = ["^", *sentence.lemmas, "$"]
        found = []
        for at, term in enumerate(sentence.terms, 1):
            lemma = lemmas[at]
            if term.lexeme.content and (own := self._likeness(lemma)) >= _CHARACTERISTIC:
                pairs = f"{lemmas[at - 1]} {lemma}", f"{lemma} {lemmas[at + 1]}"
                weight = scale * (own + sum(map(self._likeness, pairs)))
                if weight >= _FELT:
                    found.append((weight, term.start))
        if not found:
            return ()
        ends = {token.start: token.end for token in tokens}  # a term may take in a ます
        best = sorted(found, reverse=True)[:_MOST_HIGHLIGHTED]
        return tuple(
            Highlight(start, ends[start], weight) for weight, start in sorted(best, key=lambda it: it[1])
        )
