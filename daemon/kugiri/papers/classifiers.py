"""The impressiveness paper's Table 2: its support vector machine, its baseline and its two patterns."""

from collections.abc import Callable, Sequence
from functools import cache

import numpy as np
from numpy.typing import NDArray
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.pipeline import Pipeline, make_pipeline
from sklearn.svm import SVC

from kugiri.papers import words
from kugiri.syntax.tokens import Token, Tokenizer

Scores = NDArray[np.float64]
Labelled = Sequence[tuple[str, bool]]
Method = Callable[[Sequence[str]], Scores]  # above zero means impressive

_tokenizer = cache(Tokenizer)


@cache
def tokens(text: str) -> list[Token]:
    return _tokenizer().tokenize(text)


def svm(labelled: Labelled) -> Method:
    """A quadratic kernel on unigrams of six parts of speech."""
    unigrams = CountVectorizer(
        analyzer=lambda text: words.unigrams(tokens(text)), binary=True, dtype=np.float64
    )
    return fitted(make_pipeline(unigrams, SVC(kernel="poly", degree=2, gamma=1, coef0=1)), labelled)


def all_positive(texts: Sequence[str]) -> Scores:
    return np.ones(len(texts))


def pattern_1(labelled: Labelled) -> Method:
    """The sentence holds a characteristic word."""
    found = words.characteristic(words.counts(labelled))
    return _holding({count.word for count in found})


def pattern_2() -> Method:
    return _holding({"感動"})


def _holding(wanted: set[str]) -> Method:
    return lambda texts: np.array(
        [len(wanted.intersection(words.unigrams(tokens(text)))) for text in texts], float
    )


def fitted(pipeline: Pipeline, labelled: Labelled) -> Method:
    pipeline.fit([text for text, _ in labelled], [label for _, label in labelled])
    return lambda texts: np.asarray(pipeline.decision_function(texts))
