"""The impressiveness paper's methods, and a plain logistic regression, to measure ours against."""

from collections.abc import Callable, Sequence
from functools import cache
from itertools import pairwise

import numpy as np
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import Pipeline, make_pipeline
from sklearn.svm import SVC

from kugiri.impressiveness.teaching import words
from kugiri.syntax.tokens import Token, Tokenizer
from training.scorer.measures import Scores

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
    return _fitted(make_pipeline(unigrams, SVC(kernel="poly", degree=2, gamma=1, coef0=1)), labelled)


def logistic_regression(labelled: Labelled) -> Method:
    """On lemmas, their bigrams, bigrams of parts of speech, and endings."""

    def features(text: str) -> list[str]:
        found = [token.word for token in tokens(text) if token.word.pos != "補助記号"]
        lemmas, tags = [word.lemma for word in found], [word.tag for word in found]
        return [*lemmas, *map(" ".join, [*pairwise([*lemmas, "$"]), *pairwise(tags), [*lemmas[-2:], "$"]])]

    vectorizer = CountVectorizer(analyzer=features, binary=True)
    return _fitted(make_pipeline(vectorizer, LogisticRegression(C=0.3, max_iter=300)), labelled)


def all_positive(texts: Sequence[str]) -> Scores:
    return np.ones(len(texts))


def pattern_1(labelled: Labelled) -> Method:
    """The sentence holds a characteristic word."""
    found = words.characteristic(words.counts((tokens(text), label) for text, label in labelled))
    return _holding({count.word for count in found})


def pattern_2() -> Method:
    return _holding({"感動"})


def _holding(wanted: set[str]) -> Method:
    return lambda texts: np.array(
        [len(wanted.intersection(words.unigrams(tokens(text)))) for text in texts], float
    )


def _fitted(pipeline: Pipeline, labelled: Labelled) -> Method:
    pipeline.fit([text for text, _ in labelled], [label for _, label in labelled])
    return lambda texts: np.asarray(pipeline.decision_function(texts))
