"""The training set: public sayings and prose, our own sentences, and our labels on mined ones."""

import random
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from training.corpora import rows, sentences
from training.labelled import fingerprint
from training.scorer import sources

DATA = Path(__file__).parents[1] / "data" / "scorer"

# How many ordinary sentences to draw from each source, as far as it has them at the sayings' lengths.
_ORDINARY = {
    "blog": 15_000, "forum": 15_000, "aozora topic": 15_000, "aozora": 9_000, "tatoeba topic": 4_500,
    "tatoeba": 12_000, "knbc": 4_000, "gsd": 6_000, "persona-chat": 12_000, "party-chat": 4_500,
    "film-chat": 1_500, "wikinews": 3_000, "jsquad": 2_000, "aozora-postwar": 4_500,
    "aozora-translations": 4_500, "diet": 4_500, "tokyo-assembly": 3_000, "rust-book": 2_000,
}  # fmt: skip
_LONGEST = 90
_ANSWERS = {"yes": True, "no": False, "unsure": None}


class Example(NamedTuple):
    text: str
    impressive: bool
    weight: float
    origin: str

    @property
    def topical(self) -> bool:
        """Picked for holding a word such as 愛. Many of these would make the word look like a bad sign."""
        return self.origin.endswith(" topic")


class Judgment(NamedTuple):
    round: int | None  # of bootstrapping; None for a sentence mined afterwards
    impressive: bool | None  # None where it could go either way


def written(pattern: str) -> list[str]:
    """The lines of our own data files, less their comments."""
    lines = (line for path in sorted(DATA.glob(pattern)) for line in path.read_text("utf-8").splitlines())
    return [line for line in lines if line and not line.startswith("#")]


def judgments() -> dict[str, Judgment]:
    """By the fingerprint of a corpus sentence."""
    fields = (line.split("\t") for line in written("judgments.tsv"))
    return {
        key: Judgment(int(round) if round.isdigit() else None, _ANSWERS[label])
        for key, round, label in fields
    }


def pools(corpora: Path) -> dict[str, list[str]]:
    return {source: sources.ordinary(corpora, source, "train") for source in sources.ORDINARY}


def examples(corpora: Path, pools: Mapping[str, Sequence[str]]) -> list[Example]:
    """Nothing in it is a near-duplicate of a held-out saying."""
    found = _quotations(corpora)
    lengths = [example.text for example in found]
    proverbs = [row.text for row in rows(corpora, "impressive/proverbs")]
    lengths += proverbs[::3]
    found += [Example(text, True, 0.1, "proverbs") for text in proverbs]
    found += [Example(text, True, 0.45, "written") for text in written("sayings/*.txt")]
    found += [Example(text, False, 5.0, "written") for text in written("ordinary/*.txt")]
    judged = judgments()
    for source, pool in pools.items():
        unjudged = []
        for text in pool:
            judgment = judged.get(fingerprint(text))
            if judgment is None:
                unjudged.append(text)
            elif judgment.impressive is not None:
                found.append(
                    Example(text, judgment.impressive, 0.25 if judgment.impressive else 0.4, "judged")
                )
        found += [
            Example(text, False, 1.0, source)
            for text in sources.matched(unjudged, lengths, _ORDINARY[source])
        ]
    held = sources.Seen(row.text for split in sources.HELD_OUT for row in sources.quotations(corpora, split))
    first = {example.text: example for example in reversed(found)}
    return [example for example in first.values() if example.text not in held]


def paper_sized(labelled: Sequence[Example]) -> list[tuple[str, bool]]:
    """The public quotations, with ordinary sentences in the paper's proportion: 3,412 to 1,293."""
    chance = random.Random(0)
    positives = [(it.text, True) for it in labelled if it.origin == "quotations"]
    negatives = [(it.text, False) for it in labelled if it.origin in _ORDINARY]
    return positives + chance.sample(negatives, len(positives) * 3412 // 1293)


def _quotations(corpora: Path) -> list[Example]:
    """One sentence of a longer quotation is weak evidence, and so is a line of a noisy collection."""
    found = []
    for row in sources.quotations(corpora, "train"):
        trust = {"quote": 1.0, "anime_line": 0.5, "aphorism": 0.25}[row.kind]
        trust /= 2 if row.collections == ["commushabe"] else 1
        parts = sentences(row.text)
        if len(parts) == 1:
            found.append(Example(row.text, True, trust, "quotations"))
            continue
        if len(row.text) <= _LONGEST:
            found.append(Example(row.text, True, trust * 0.5, "quotations"))
        found += [Example(part, True, trust * 0.35, "parts") for part in parts if len(part) >= 12]
    return found
