"""Word vectors from the corpora, through which a word that no saying uses borrows from its neighbours."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import chain
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy import sparse
from sklearn.preprocessing import normalize
from sklearn.utils.extmath import randomized_svd

from kugiri.impressiveness.terms import plain
from kugiri.syntax.tokens import Tokenizer
from training.scorer.sources import SPEECHES

_SENTENCES = 70_000  # from each source; speeches, whose sentences are long and alike, give a quarter
_WORDS = 24_000
_DIMENSIONS = 128
_WINDOW = 5


class Vectors(NamedTuple):
    words: list[str]
    matrix: NDArray[np.float32]


def cached(pools: Mapping[str, Sequence[str]], path: Path) -> Vectors:
    if not path.exists():
        tokenizer = Tokenizer()
        texts = [
            text
            for source, pool in pools.items()
            for text in pool[: _SENTENCES // 4 if source in SPEECHES else _SENTENCES]
        ]
        fitted = _fit([[term.lexeme.lemma for term in plain(tokenizer.tokenize(text))] for text in texts])
        partial = path.with_suffix(".partial.npz")
        np.savez(partial, words=fitted.words, matrix=fitted.matrix)
        partial.replace(path)
    with np.load(path) as saved:
        return Vectors(saved["words"].tolist(), saved["matrix"])


def _fit(sentences: Sequence[Sequence[str]]) -> Vectors:
    """A truncated SVD of positive pointwise mutual information, with nearby words and with each side."""
    words = [word for word, _ in Counter(chain.from_iterable(sentences)).most_common(_WORDS)]
    index = {word: number for number, word in enumerate(words)}
    gap = [""] * _WINDOW
    ids = np.array([index.get(word, -1) for lemmas in sentences for word in (*lemmas, *gap)], np.int32)

    def pairs(distance: int) -> sparse.csr_matrix:
        left, right = ids[:-distance], ids[distance:]
        known = (left >= 0) & (right >= 0)
        ones = np.ones(known.sum(), np.float32)
        return sparse.csr_matrix((ones, (left[known], right[known])), (len(words), len(words)))

    near = sum(map(pairs, range(2, _WINDOW + 1)), pairs(1))
    after = pairs(1) + pairs(2) / 2
    table = sparse.hstack([near + near.T, after, after.T]).tocoo()
    uses = np.asarray(table.sum(1)).ravel()
    contexts = np.asarray(table.sum(0)).ravel() ** 0.75  # damped, or rare contexts would rule
    table.data = np.maximum(0, np.log(table.data / uses[table.row] / contexts[table.col] * contexts.sum()))
    left, strengths, _ = randomized_svd(normalize(table.tocsr()), _DIMENSIONS, n_iter=4, random_state=0)
    matrix = normalize(left * strengths**0.5)
    return Vectors(words, normalize(matrix - matrix.mean(0)).astype(np.float32))
