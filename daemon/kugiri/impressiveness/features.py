"""The named features of a sentence: its words, its patterns of syntax, and its figures."""

from collections.abc import Iterable, Sequence
from itertools import pairwise

from kugiri.impressiveness.rhetoric import Figure
from kugiri.impressiveness.terms import Term


def features(sentence: Sequence[Term], skeleton: str, figures: Iterable[Figure]) -> set[str]:
    """A word's feature is its lemma. A set, so that saying a fine word twice earns nothing."""
    lemmas = [term.lexeme.lemma for term in sentence]
    shape = f"^{skeleton}$"
    return {
        *lemmas,
        *map(" ".join, pairwise(["^", *lemmas, "$"])),
        *["/" + shape[at : at + 3] for at in range(len(shape) - 2)],
        "/" + shape[-4:],
        " ".join([*lemmas[-2:], "$"]),
        " ".join([*lemmas[-3:], "$"]),
        f"{lemmas[-1]} {sentence[-1].lexeme.form} $",
        *["=" + figure.kind for figure in figures],
    }
