"""Scores a sentence, and says which phrases and figures of speech make it memorable."""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import pairwise, takewhile
from pathlib import Path
from typing import Self

import numpy as np
from numpy.typing import NDArray

from kugiri.analysis import Figure, Highlight
from kugiri.impressiveness.network import FIGURES, Network
from kugiri.impressiveness.terms import Lexeme, Term, grams, plain
from kugiri.models import weights
from kugiri.syntax.doc import Sentence

FILE = "scorer.json"

_GOOD = 0.2  # the logit of a score of 55, under which a sentence's words explain nothing
_LEAST_LOSS = 0.15  # the least that a highlight adds to the logit; a characteristic word needs a third of it
_MOST_HIGHLIGHTED = 3
_LONGEST_EXPLAINED = 80  # words: each phrase costs a run of the network over all of them


@dataclass(frozen=True, slots=True)
class Impression:
    score: float
    highlights: tuple[Highlight, ...] = ()  # each weighs what the score's logit loses without it
    figures: tuple[Figure, ...] = ()
    quotable: bool = False  # an editor would praise it, which a cliché of the same score does not earn


@dataclass(frozen=True, slots=True)
class Model:
    """What belongs to one network, and is fitted with it."""

    vocabulary: dict[str, int]
    praise: float  # the logit from which there is praise,
    figure: float  # and a figure
    characteristic: frozenset[str]  # the paper's: words far more frequent in sayings than elsewhere


@dataclass(frozen=True, slots=True)
class Scorer:
    model: Model
    network: Network
    correction: Mapping[str, float] = field(default_factory=dict)  # the user's, over `grams`

    @classmethod
    def load(cls, folder: Path) -> Self:
        model = weights.read(folder / FILE, Model)  # this also checks the network's digest
        return cls(model, Network(folder, model.vocabulary))

    def score(self, sentence: Sentence, explain: bool = True) -> Impression:
        """Without `explain`, it does not look for highlights, which take most of a good line's time."""
        terms = plain(sentence.prose)
        if not terms:
            return Impression(0.0)
        lexemes = [term.lexeme for term in terms]
        logits, spans = self.network(lexemes)
        taste = self._taste(lexemes)
        logit = logits["score"] + taste
        good = logit >= _GOOD
        figures = tuple(
            _figure(kind, spans[:, column], terms, sentence)
            for column, kind in enumerate(FIGURES)
            if logits[kind] >= self.model.figure and (kind != "metaphor" or _ends_in_a_noun(lexemes))
        )
        explained = explain and good and len(terms) <= _LONGEST_EXPLAINED
        return Impression(
            50 + 50 * math.tanh(logit / 2),
            self._highlights(sentence, terms, logit) if explained else (),
            figures,
            good and logits["praise"] + taste >= self.model.praise,
        )

    def logit(self, lexemes: Sequence[Lexeme]) -> float:
        return self.network(lexemes)[0]["score"] + self._taste(lexemes)

    def _taste(self, lexemes: Sequence[Lexeme]) -> float:
        if not self.correction:
            return 0.0
        names = grams(lexemes)
        return math.fsum(self.correction.get(name, 0.0) for name in names) / math.sqrt(len(names))

    def _highlights(self, sentence: Sentence, terms: Sequence[Term], logit: float) -> tuple[Highlight, ...]:
        """The phrases that the score would miss most, those with a characteristic word first."""
        found = []
        for phrase in _phrases(sentence, terms):
            rest = [term.lexeme for term in terms if term not in phrase]
            unbroken = all(left.end == right.start for left, right in pairwise(phrase))
            if rest and unbroken and any(term.lexeme.content for term in phrase):
                loss = logit - self.logit(rest)
                known = any(term.lexeme.spelling in self.model.characteristic for term in phrase)
                if loss >= (_LEAST_LOSS / 3 if known else _LEAST_LOSS):
                    found.append((known, loss, phrase[0].start, phrase[-1].end))
        best = sorted(found, reverse=True)[:_MOST_HIGHLIGHTED]
        return tuple(
            Highlight(start, end, loss) for _, loss, start, end in sorted(best, key=lambda it: it[2])
        )


def _ends_in_a_noun(lexemes: Sequence[Lexeme]) -> bool:
    """As in 「AはBだ」. Elsewhere the network takes any concrete line for a metaphor."""
    words = [it for it in lexemes if not it.tag.startswith(("助詞", "助動詞"))]
    return bool(words) and words[-1].tag.startswith(("名詞", "接尾辞-名詞的"))


def _phrases(sentence: Sentence, terms: Sequence[Term]) -> Iterator[list[Term]]:
    """Each bunsetsu, up to its particle or copula: 寄り道を is 寄り道."""

    def belongs(term: Term) -> bool:
        lemma, tag = term.lexeme.lemma, term.lexeme.tag
        if tag.startswith("助詞"):
            return lemma in ("て", "ば", "たり", "ながら")
        return lemma not in ("だ", "に", "な")

    for bunsetsu in sentence.bunsetsu:
        start, end = bunsetsu.start, bunsetsu.end
        yield list(takewhile(belongs, (term for term in terms if start <= term.start < end)))


def _figure(kind: str, inside: NDArray[np.float32], terms: Sequence[Term], sentence: Sentence) -> Figure:
    """The run of words whose logits add up to most, widened so that it cuts no word."""
    sums = np.concatenate([[0], inside.cumsum()])
    last = int((sums[1:] - np.minimum.accumulate(sums[:-1])).argmax())
    first = terms[int(sums[: last + 1].argmin())]
    opening = max(it.start for it in sentence.bunsetsu if it.start <= first.start)
    start = min(term.start for term in terms if term.start >= opening)  # after any bracket
    end = max((it[-1].end for it in _phrases(sentence, terms) if terms[last] in it), default=terms[last].end)
    return Figure(start, end, kind)
