"""Figures of speech, found as patterns in a sentence's skeleton. The letters are explained in terms.py."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from kugiri.impressiveness.terms import Term


@dataclass(frozen=True, slots=True)
class Figure:
    kind: str
    start: int
    end: int


_NOUN = "p?[NJ人者時物こ][Ns人者]*"
_VERB = "[Vすあ成言思る]"
_PATTERNS = {
    "antithesis": re.compile(f"{_NOUN}だはぬ.{{0,4}}?{_NOUN}"),
    "simile": re.compile(f"{_NOUN}の(?:様[のにだ]|如)"),
    "metaphor": re.compile(f"^{_NOUN}とは.{{0,10}}{_NOUN}だ?$"),
    "maxim": re.compile(f"^[^PDF私た]*{_VERB}ば[^PDF私た]*[VAぬ成あ]$"),
    "question": re.compile("ろか$"),
    "call": re.compile("[MW]ね?$"),
    "noun_ending": re.compile(f"(?<=[VAた]){_NOUN}$"),
}


def figures(sentence: Sequence[Term], skeleton: str) -> Iterator[Figure]:
    for kind, pattern in _PATTERNS.items():
        if match := pattern.search(skeleton):
            yield Figure(kind, sentence[match.start()].start, sentence[match.end() - 1].end)
