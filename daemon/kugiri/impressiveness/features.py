"""The named features of a sentence: its words, its patterns of syntax, its figures and its generality."""

import math
from collections.abc import Iterable, Mapping
from itertools import pairwise
from typing import NamedTuple

from kugiri.impressiveness.rhetoric import Figure
from kugiri.impressiveness.terms import Plain

# What ties a sentence to one occasion: names, numbers, Latin words, dates, the past, the speaker.
_PARTICULARS = frozenset("PDFdた私ね")
_UNKNOWN_RANK = 30_000


class Texture(NamedTuple):
    """What no sum of word weights can say. Each measure is near zero for a usual sentence."""

    rarity: float  # of its content words: sayings use everyday ones
    rarest: float
    length: float
    nouns: float
    content: float
    repeats: float


def features(sentence: Plain, figures: Iterable[Figure]) -> set[str]:
    """A word's feature is its lemma. They are a set, so that saying a fine word twice earns nothing."""
    lemmas = sentence.lemmas
    shape = f"^{sentence.skeleton}$"
    return {
        *lemmas,
        *filter(None, [term.lexeme.spelling for term in sentence.terms]),
        *map(" ".join, pairwise(["^", *lemmas, "$"])),
        *["/" + shape[at : at + 3] for at in range(len(shape) - 2)],
        "/" + shape[-4:],
        " ".join([*lemmas[-2:], "$"]),
        " ".join([*lemmas[-3:], "$"]),
        f"{lemmas[-1]} {sentence.terms[-1].lexeme.form} $",
        *["=" + figure.kind for figure in figures],
        "=particulars " + "".join(sorted(_PARTICULARS.intersection(shape))),
    }


def texture(sentence: Plain, ranks: Mapping[str, int]) -> Texture:
    """`ranks` count from 1, for the corpora's most frequent lemma."""
    words = [term.lexeme.lemma for term in sentence.terms if term.lexeme.content]
    rarities = [math.log(ranks.get(word, _UNKNOWN_RANK)) for word in words] or [5.0]
    length = len(sentence.terms)
    return Texture(
        rarity=sum(rarities) / len(rarities) - 7,
        rarest=max(rarities) - 8,
        length=math.log(length) - 2.7,
        nouns=3 * sentence.skeleton.count("N") / length - 0.6,
        content=3 * len(words) / length - 1,
        repeats=min(3 * (len(words) - len({*words})) / len(rarities), 1.0),
    )
