"""Sentences of the corpora, model-labelled with the linefeeds that a subtitler would give them.

A line of captions.tsv holds the corpus file, a hash of the sentence, the width, and the linefeeds' offsets.
"""

import hashlib
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path

from training.corpora import Row, rows, sentences

LABELS = Path(__file__).parent / "data" / "captions.tsv"


def fingerprint(sentence: str) -> str:
    return hashlib.sha256(sentence.encode()).hexdigest()[:12]


def captions(corpora: Path) -> Iterator[tuple[Row, int]]:
    """Each labelled sentence as a row of lines, with the width that it was broken for."""
    labels: dict[str, dict[str, list[int]]] = {}
    for line in LABELS.read_text("ascii").splitlines():
        name, key, *numbers = line.split("\t")
        labels.setdefault(name, {})[key] = list(map(int, numbers))
    for name, wanted in labels.items():
        for row in rows(corpora, name):
            for sentence in sentences(row.text or "".join(row.lines)):
                if label := wanted.pop(fingerprint(sentence), None):
                    width, *breaks = label
                    yield Row(row.doc, lines=[sentence[a:b] for a, b in pairwise([0, *breaks, None])]), width
