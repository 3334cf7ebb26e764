"""Spreading the passes over a set of examples evenly through a run."""

import numpy as np
from numpy.typing import NDArray

_GOLDEN = (5**0.5 - 1) / 2  # its multiples spread evenly

Passes = float | NDArray[np.float64]  # for all the examples, or for each


def due(count: int, start: Passes, end: Passes, together: int = 1) -> NDArray[np.int64]:
    """The index of each example, as often as it comes up between so many passes and so many.

    `together` is how many neighbours come up at once.
    """
    phases = np.arange(count) // together * _GOLDEN
    return np.repeat(np.arange(count), (np.floor(phases + end) - np.floor(phases + start)).astype(int))
