"""Texts with what is known of their gaps. The teacher and the encoder learn from the same ones."""

import random
from bisect import bisect_right
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from kugiri.syntax.tokens import Token
from kugiri.text.marks import COMMAS, LINEFEEDS, unmarked
from kugiri.text.passages import CAP, passages
from training import gold, labelled
from training.corpora import Row, rows, sentences

# What the network predicts of the gap after each token. docs/model-card.md describes each.
TARGETS = (
    "bunsetsu", "end", "speech", "article", "post", "other", "linefeed",
    "question", "title", "pause", "needed", "joint",
)  # fmt: skip
UNLABELLED = -1

_SIGNS = {
    "end": labelled.ENDS,
    "question": "¿",
    "title": "¶",
    "pause": labelled.PAUSES,
    "needed": labelled.NEEDED,
    "joint": labelled.JOINTS,
}
# What posts end a sentence with, in the place of 。
_ENDINGS = (
    *[""] * 12, "😊", "😊", "✨✨", "♪", "笑", "笑", "w", "ww", "（笑）", "…", "〜", " ", " ",
    "(^^)", "(´・ω・`)", "(>_<)", "m(_ _)m",
)  # fmt: skip
_RUN_ON = 0.08  # the chance that a sentence starts a run with no full stops


class Example(NamedTuple):
    text: str  # with no comma and no linefeed
    places: dict[str, set[int]]  # for each target that is known, the offsets at which it holds
    tree: Row | None = None

    def table(self, tokens: Sequence[Token]) -> NDArray[np.float16]:
        """[token, target]: the label of the gap after the token."""
        table = np.full((len(tokens), len(TARGETS)), UNLABELLED, np.float16)
        ends = [token.end for token in tokens]
        for target, offsets in self.places.items():
            column = table[:, TARGETS.index(target)]
            column[:] = 0
            for offset in offsets:
                index = bisect_right(ends, offset) - 1
                if index >= 0 and (index == len(tokens) - 1 or offset <= tokens[index + 1].start):
                    column[index] = 1
        if "pause" in self.places:  # where no comma is acceptable, no kind of writer would put one
            for style in "speech", "article", "post":
                table[table[:, TARGETS.index("pause")] == 0, TARGETS.index(style)] = 0
        return table


def prose(read: Iterable[Row], styles: Sequence[str]) -> Iterator[Example]:
    """Sentences with their authors' commas, some of them run together as in a post or a transcript."""
    chance = random.Random(0)
    casual = "post" in styles
    found = (sentence for row in read for sentence in sentences(row.text or "".join(row.lines)))
    for sentence in found:
        run = [sentence]
        if chance.random() < _RUN_ON:
            run += [more for _ in range(chance.randrange(4)) if (more := next(found, ""))]
            if all(each[-1] in "。．！？!?" for each in run):
                yield _run_on(run, styles, chance)
                continue
        for each in run:
            text = unmarked(each)
            places = dict.fromkeys(styles, gold.offsets(each))
            # Where casual writers end a sentence with no mark is not known.
            known = not casual or each[-1] in "。．"
            yield Example(text, places | ({"end": {len(text)}} if known else {}))


def _run_on(run: Sequence[str], styles: Sequence[str], chance: random.Random) -> Example:
    casual = "post" in styles
    manner = chance.choices(("bare", "pauses", "post"), (4, 1, 4) if casual else (7, 2, 1))[0]
    marked, questions = "", set()
    for sentence in run:
        words = sentence.rstrip("。．！？!?")
        if manner == "pauses":  # a recogniser leaves a space at many pauses, of whatever kind
            words = "".join(c + " " * (c in COMMAS and chance.random() < 0.5) for c in words)
            words += " " * (chance.random() < 0.7)
        elif manner == "post":
            if chance.random() < 0.1:  # an emoji need not end a sentence: 桜🌸が咲いた
                particle = chance.choice("がをに")
                words = words.replace(particle, f"🌸{particle}", 1)
            words += chance.choice(_ENDINGS)
        marked += words + "\n"
        if sentence[-1] in "？?" or words.rstrip().endswith(
            ("ですか", "ますか", "せんか", "したか", "しょうか")
        ):
            questions.add(len(unmarked(marked)))
    text = unmarked(marked)
    places = dict.fromkeys(styles, gold.offsets(marked))
    places |= {"end": gold.offsets(marked, LINEFEEDS), "question": questions, "title": set()}
    if chance.random() < 0.2:  # cut short, as by the passages' cap or by a writer who is still typing
        text = text[: chance.randint(len(text) // 2, len(text))]
    kept = {target: {at for at in offsets if at <= len(text)} for target, offsets in places.items()}
    return Example(text + "。" * (manner == "post" and chance.random() < 0.2), kept)


def trees(corpora: Path, name: str) -> Iterator[Example]:
    for row in rows(corpora, name):
        yield Example(unmarked("".join(row.bunsetsu)), {"bunsetsu": set(gold.bunsetsu_ends(row))}, row)


def captions(corpora: Path) -> Iterator[Example]:
    for row, _ in labelled.captions(corpora):
        if not row.held_out:
            text = "\n".join(row.lines)
            yield Example(unmarked(text), {"linefeed": gold.offsets(text, LINEFEEDS)})


def posts(read: Iterable[labelled.Signed]) -> Iterator[Example]:
    """Cut into passages, as the engine will read them."""
    for text, signs in read:
        for start, passage, _ in passages(text):
            inside = {at - start: sign for at, sign in signs.items() if start < at <= start + len(passage)}
            places = {
                target: {len(unmarked(passage[:at])) for at, sign in inside.items() if sign in wanted}
                for target, wanted in _SIGNS.items()
            }
            for target in "pause", "needed":
                places[target] |= gold.offsets(passage) - places["end"]
            yield Example(unmarked(passage), places)


def usable(examples: Iterable[Example]) -> Iterator[Example]:
    return (example for example in examples if len(example.text.strip()) >= 4 and len(example.text) <= CAP)
