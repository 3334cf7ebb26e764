"""Fitting a maximum-entropy model with scikit-learn."""

from array import array
from collections.abc import Iterable

import numpy as np
from scipy.sparse import csr_matrix
from sklearn.linear_model import LogisticRegression

from kugiri.formatting.maxent import MaxEnt

Sample = tuple[list[str], dict[str, float], bool]

_RAREST = 3
_SLIGHTEST = 0.02


def fit(samples: Iterable[Sample], freedom: float) -> MaxEnt:
    """`freedom` is the inverse of the regularisation's strength."""
    columns: dict[str, int] = {}
    indices, magnitudes, row_ends, labels = array("i"), array("d"), array("i", [0]), array("b")
    for features, values, label in samples:
        indices.extend([columns.setdefault(name, len(columns)) for name in (*features, *values)])
        magnitudes.extend([1.0] * len(features))
        magnitudes.extend(values.values())
        row_ends.append(len(indices))
        labels.append(label)
    matrix = csr_matrix((magnitudes, indices, row_ends))
    matrix.eliminate_zeros()
    common = np.flatnonzero(matrix.getnnz(axis=0) >= _RAREST)
    model = LogisticRegression(C=freedom, fit_intercept=False, solver="liblinear", tol=1e-4, random_state=0)
    found = model.fit(matrix[:, common], labels).coef_[0].round(3).tolist()
    names = list(columns)
    return {names[at]: weight for at, weight in zip(common, found, strict=True) if abs(weight) >= _SLIGHTEST}
