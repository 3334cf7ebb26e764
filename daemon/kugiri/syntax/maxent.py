"""A maximum-entropy model of a yes-or-no decision: a logistic regression over named features."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import repeat

# Past this logit the encoder is taken at its word, and no features are drawn up.
SURE = 4.0

Values = dict[str, float]  # features with a magnitude: the encoder's outputs


@dataclass(frozen=True, slots=True)
class MaxEnt:
    weights: dict[str, float]

    def logit(self, features: Iterable[str], values: Values | None = None) -> float:
        weight = self.weights.get
        total = sum(map(weight, features, repeat(0.0)))
        return total + sum([weight(name, 0.0) * value for name, value in values.items()]) if values else total
