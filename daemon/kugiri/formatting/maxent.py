"""A maximum-entropy model of a yes-or-no decision: a logistic regression over named features."""

from collections.abc import Iterable, Mapping
from itertools import repeat

MaxEnt = dict[str, float]  # each feature's weight


def logit(model: MaxEnt, features: Iterable[str], values: Mapping[str, float] | None = None) -> float:
    """`values` are features with a magnitude, such as the encoder's outputs."""
    total = sum(map(model.get, features, repeat(0.0)))
    return total + sum([model.get(name, 0.0) * value for name, value in values.items()]) if values else total
