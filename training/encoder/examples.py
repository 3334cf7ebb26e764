"""Texts with what is known of their gaps. The teacher and the encoder learn from the same ones."""

import random
import re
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
_STOPS = "。．！？!?"
_END_MARK = re.compile(rf"(?<=[ぁ-ヺー一-鿿])[{_STOPS}\s]+(?=[ぁ-ヺ一-鿿]|\Z)")
_UNSTOPPED = 0.1  # the share of single sentences that lose their full stop, as the last of a draft does
_RUN_ON = 0.5  # the share of sentences that are also read in runs, with no full stops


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
        return with_speech(table) if "pause" in self.places else table


def with_speech(table: NDArray[np.float16]) -> NDArray[np.float16]:
    """Tells `speech` where a careful writer pauses in everyday text, of which the minutes have none.

    It must hear both where and where not. Told only the second, it learns to put no comma in such text.
    """
    reasons = [TARGETS.index(name) for name in ("pause", "needed", "joint")]
    table[:, TARGETS.index("speech")] = table[:, reasons].mean(1)
    return table


def prose(read: Iterable[Row], styles: Sequence[str]) -> Iterator[Example]:
    """Each sentence with its author's commas, and some again, run together as in a post or a transcript."""
    chance = random.Random(0)
    run: list[str] = []
    for sentence in (each for row in read for each in sentences(row.text or "".join(row.lines))):
        text = unmarked(sentence)
        places = dict.fromkeys(styles, gold.offsets(sentence))
        # Where casual writers end a sentence with no mark is not known.
        known = "post" not in styles or sentence[-1] in "。．"
        if chance.random() < _UNSTOPPED:
            text = text.removesuffix("。")
        yield Example(text, places | ({"end": {len(text)}} if known else {}))
        if sentence[-1] in _STOPS:
            run.append(sentence)
        if len(run) >= chance.randint(2, 5):
            if chance.random() < _RUN_ON:
                yield from _passages(_run_on(run[chance.random() < 0.2 :], styles, chance))
            run = []


def _run_on(run: Sequence[str], styles: Sequence[str], chance: random.Random) -> Example:
    manner = chance.choices(("bare", "pauses", "post"), (6, 1, 3) if "post" in styles else (17, 2, 1))[0]
    marked, questions = "", set()
    for sentence in run:
        words = sentence.rstrip(_STOPS)
        asks = sentence[-1] in "？?" or words.endswith(("ですか", "ますか", "せんか", "したか", "しょうか"))
        if manner == "pauses":  # a recogniser leaves a space at many pauses, of whatever kind
            words = "".join(c + " " * (c in COMMAS and chance.random() < 0.5) for c in words)
            words += " " * (chance.random() < 0.7)
        elif manner == "post":
            if chance.random() < 0.1:  # an emoji need not end a sentence: 桜🌸が咲いた
                particle = chance.choice("がをに")
                words = words.replace(particle, f"🌸{particle}", 1)
            words += chance.choice(_ENDINGS)
        marked += words + "\n"
        if asks:
            questions.add(len(unmarked(marked)))
    text = unmarked(marked)
    places = dict.fromkeys(styles, gold.offsets(marked))
    places |= {"end": gold.offsets(marked, LINEFEEDS), "question": questions, "title": set()}
    if chance.random() < 0.12:  # the writer is still typing
        text = text[: chance.randint(len(text) // 2, len(text))]
    elif chance.random() < 0.3 and text[-1:].isalpha():  # or else one stop would rule out any end before it
        places["end"] ^= {len(text), len(text) + 1}
        if len(text) in questions:
            questions ^= {len(text), len(text) + 1}
        text += "。"
    return Example(text, places)


def _passages(example: Example) -> Iterator[Example]:
    """As the engine will read it."""
    for start, text, _ in passages(example.text):
        yield Example(
            unmarked(text),
            {
                target: {len(unmarked(text[: at - start])) for at in offsets if 0 < at - start <= len(text)}
                for target, offsets in example.places.items()
            },
        )


def trees(corpora: Path, name: str) -> Iterator[Example]:
    for row in rows(corpora, name):
        yield Example(unmarked("".join(row.bunsetsu)), {"bunsetsu": set(gold.bunsetsu_ends(row))}, row)


def captions(corpora: Path) -> Iterator[Example]:
    for row, _ in labelled.captions(corpora):
        if not row.held_out:
            text = "\n".join(row.lines)
            yield Example(unmarked(text), {"linefeed": gold.offsets(text, LINEFEEDS)})


def posts(read: Iterable[labelled.Signed]) -> Iterator[Example]:
    """Each as it was typed, and again as a writer would type it who runs sentences together."""
    for post in read:
        yield from {each.text: each for form in (post, bared(post)) for each in _signed(form)}.values()


def bared(post: labelled.Signed) -> labelled.Signed:
    """Without the stops and the whitespace that show where its sentences end."""
    ends = [at for at, sign in post.signs.items() if sign in "§¿"]
    gone = {
        at
        for mark in _END_MARK.finditer(post.text)
        if any(mark.start() <= end <= mark.end() for end in ends)
        for at in range(*mark.span())
    }
    text = "".join(character for at, character in enumerate(post.text) if at not in gone)
    signs = {at - sum(each < at for each in gone): sign for at, sign in post.signs.items()}
    return labelled.Signed(text, signs)


def _signed(post: labelled.Signed) -> Iterator[Example]:
    text, signs = post
    places = {name: {at for at, sign in signs.items() if sign in kind} for name, kind in _SIGNS.items()}
    commas = {at for at, character in enumerate(text) if character in COMMAS}
    for target in "pause", "needed":
        places[target] |= {at for at in commas if not {at, at + 1} & places["end"]}
    return _passages(Example(text, places))


def unlabelled(read: Iterable[Row]) -> Iterator[Example]:
    return (example for row in read for example in _passages(Example(row.text, {})))


def usable(examples: Iterable[Example]) -> Iterator[Example]:
    return (example for example in examples if len(example.text.strip()) >= 4 and len(example.text) <= CAP)
