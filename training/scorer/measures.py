"""Precision and recall as if 7% of sentences were impressive, which is the paper's rate."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from sklearn.metrics import average_precision_score, precision_recall_curve

from kugiri.papers.classifiers import Scores
from training.scorer.sources import length_bin

RATE = 0.07


class Trial(NamedTuple):
    texts: list[str]
    labels: NDArray[np.bool_]
    weights: NDArray[np.float64]

    def ranking(self, scores: Scores) -> tuple[float, float]:
        """Average precision, and recall at precision 0.8."""
        precision, recall, _ = precision_recall_curve(self.labels, scores, sample_weight=self.weights)
        average = average_precision_score(self.labels, scores, sample_weight=self.weights)
        return float(average), float(recall[precision >= 0.8].max())

    def extraction(self, taken: NDArray[np.bool_]) -> tuple[float, float, float]:
        """Precision, recall and F."""
        right = self.weights[taken & self.labels].sum()
        wanted, given = self.weights[self.labels].sum(), self.weights[taken].sum()
        return right / given if given else 0.0, right / wanted, 2 * right / (wanted + given)


def trial(sayings: Sequence[str], ordinary: Sequence[str]) -> Trial:
    """No sentence keeps its final punctuation, and the negatives are weighted to the positives' lengths."""
    positives, negatives = ([text.rstrip("。．.！!？?") for text in texts] for texts in (sayings, ordinary))
    wanted, present = Counter(map(length_bin, positives)), Counter(map(length_bin, negatives))
    weights = np.array([wanted[size] / present[size] for size in map(length_bin, negatives)])
    weights *= len(positives) * (1 - RATE) / RATE / weights.sum()
    labels = np.arange(len(positives) + len(negatives)) < len(positives)
    return Trial(positives + negatives, labels, np.concatenate([np.ones(len(positives)), weights]))
