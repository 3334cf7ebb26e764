"""What kugiri is compared with, beside the papers."""

from collections.abc import Iterable
from functools import cache
from itertools import pairwise

import budoux
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import make_pipeline

from kugiri.options import Options
from kugiri.papers.classifiers import Labelled, Method, fitted, tokens
from kugiri.syntax.tokens import Tokenizer, Word
from kugiri.text.marks import COMMAS
from kugiri.text.widths import COLUMN, width

_tokenizer = cache(Tokenizer)
_budoux = cache(budoux.load_default_japanese_parser)


def _pauses(left: Word, right: Word) -> bool:
    closes = left.pos == "接続詞" or left.subpos == "接続助詞" or (left.pos, left.surface) == ("助詞", "は")
    return closes and right.pos not in ("助詞", "助動詞", "補助記号") and right.subpos != "非自立可能"


def by_rule(text: str, options: Options) -> str:
    """A comma after each conjunction, conjunctive particle and は; lines filled up to the last particle."""
    phrases, done = [], 0
    for left, right in pairwise(_tokenizer().tokenize(text)):
        marked = text[left.end] in COMMAS
        pause = _pauses(left.word, right.word)
        if (
            marked
            or pause
            or (left.word.pos == "助詞" and right.word.pos not in ("助詞", "助動詞", "補助記号"))
        ):
            phrases.append(
                text[done : right.start] + ("、" if pause and options.commas and not marked else "")
            )
            done = right.start
    phrases.append(text[done:])
    return "\n".join(
        _filled(phrases, options.width * COLUMN)
        if options.width and options.linefeeds
        else ["".join(phrases)]
    )


def by_budoux(text: str, options: Options) -> str:
    """BudouX's phrases in the fewest lines, made as even as they can be. It places no commas."""
    phrases = _budoux().parse(text)
    limit = (options.width or len(text)) * COLUMN
    count = len(_filled(phrases, limit))
    narrowest = next(narrow for narrow in range(1, limit + 1) if len(_filled(phrases, narrow)) == count)
    return "\n".join(_filled(phrases, narrowest))


def logistic_regression(labelled: Labelled) -> Method:
    """On lemmas, their bigrams, bigrams of parts of speech, and endings."""

    def features(text: str) -> list[str]:
        found = [token.word for token in tokens(text) if token.word.pos != "補助記号"]
        lemmas, tags = [word.lemma for word in found], [word.tag for word in found]
        return [*lemmas, *map(" ".join, [*pairwise([*lemmas, "$"]), *pairwise(tags), [*lemmas[-2:], "$"]])]

    vectorizer = CountVectorizer(analyzer=features, binary=True)
    return fitted(make_pipeline(vectorizer, LogisticRegression(C=0.3, max_iter=300)), labelled)


def _filled(phrases: Iterable[str], limit: int) -> list[str]:
    lines: list[str] = []
    for phrase in phrases:
        if lines and width(lines[-1] + phrase) <= limit:
            lines[-1] += phrase
        else:
            lines.append(phrase)
    return lines
