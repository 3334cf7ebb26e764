"""Our own model-labelled texts. `data/posts/README.md` explains the signs."""

import hashlib
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from training.corpora import Row, Split, rows, sentences

DATA = Path(__file__).parent / "data"
ENDS, JOINTS, NEEDED, PAUSES = "§¿¶", "†‡", "†¦", "†‡¦¬"


class Signed(NamedTuple):
    """A text as it was typed, and the sign at each labelled offset."""

    text: str
    signs: dict[int, str]


def fingerprint(text: str) -> str:
    """What stands for a text of the corpora in our files, since the text itself is not ours to pass on."""
    return hashlib.sha256(text.encode()).hexdigest()[:12]


def written(pattern: str) -> Iterator[Signed]:
    """The posts of files that hold their signs inline."""
    for path in sorted(DATA.glob(pattern)):
        for line in filter(None, path.read_text("utf-8").replace("⏎", "\r").split("\n")):
            text, signs = "", {}
            for character in line.replace("\r", "\n"):
                if character in ENDS + PAUSES:
                    signs[len(text)] = character
                else:
                    text += character
            yield Signed(text, signs)


def _table(name: str) -> dict[str, dict[str, list[str]]]:
    """By corpus file and fingerprint, the rest of each line."""
    table: dict[str, dict[str, list[str]]] = {}
    for line in (DATA / name).read_text("utf-8").splitlines():
        corpus, key, *labels = line.split()
        table.setdefault(corpus, {})[key] = labels
    return table


def signed_rows(corpora: Path, name: str, split: Split) -> Iterator[Signed]:
    """Rows of the corpora, with labels such as `12§`."""
    for corpus, wanted in _table(name).items():
        for row in rows(corpora, corpus, split):
            if (labels := wanted.pop(fingerprint(row.text), None)) is not None:
                yield Signed(row.text, {int(label[:-1]): label[-1] for label in labels})


def captions(corpora: Path) -> Iterator[tuple[Row, int]]:
    """Sentences broken as a subtitler would, with the width. A label is that width, then the offsets."""
    for corpus, wanted in _table("captions.tsv").items():
        for row in rows(corpora, corpus):
            for sentence in sentences(row.text or "".join(row.lines)):
                if label := wanted.pop(fingerprint(sentence), None):
                    width, *breaks = map(int, label)
                    yield Row(row.doc, lines=[sentence[a:b] for a, b in pairwise([0, *breaks, None])]), width
