"""The text that the student learns from, with what the teachers make of it."""

import random
import re
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from training.scorer import linear
from training.scorer.examples import Example, lexemes, split_of
from training.scorer.sources import Seen
from training.scorer.teacher import Teacher
from training.scorer.vectors import Vectors

_SEARCHED = 25_000  # sentences of each source
_MINED, _ORDINARY, _SPLICED = 25_000, 35_000, 24_000
_JOINT = re.compile("(?<=[一-鿿])[はがをにと]")


class Transfer(NamedTuple):
    examples: list[Example]  # those mined or spliced have the origin "transfer", and are presumed dull
    taught: NDArray[np.float32]  # [example, output]: the teacher's logits, for as many as it read
    linear: NDArray[np.float64]  # the linear model's logit for each example


def _spliced(texts: Sequence[str], chance: random.Random) -> Iterator[str]:
    """One line's opening with another's close, joined at a particle: good lines are too few as they are."""
    cuts: dict[str, list[tuple[str, str]]] = {}
    for text in texts:
        for joint in _JOINT.finditer(text):
            cuts.setdefault(joint[0], []).append((text[: joint.start()], text[joint.start() :]))
    for found in chance.choices([*cuts.values()], [*map(len, cuts.values())], k=_SPLICED):
        yield chance.choice(found)[0] + chance.choice(found)[1]


def transfer(
    examples: Sequence[Example],
    pools: Mapping[str, Sequence[str]],
    held: Seen,
    teacher: Teacher,
    known: Vectors,
) -> Transfer:
    """The teacher is slow, so it reads our own examples, the likeliest corpus sentences and some others."""
    chance = random.Random(0)
    examples = [it for it in (*examples, *(it.duller for it in examples if it.duller)) if lexemes(it.text)]
    saying = linear.sayings(examples, known)
    ordinary = [it for it in examples if it.ordinary]
    own = [it for it in examples if not it.ordinary]
    chance.shuffle(ordinary)
    met = {it.text for it in examples}
    searched = [text for pool in pools.values() for text in pool[:_SEARCHED] if 8 <= len(text) <= 60]
    fresh = [
        it for it in dict.fromkeys(searched) if it not in met and split_of(it) == "train" and lexemes(it)
    ]
    mined = [fresh[at] for at in np.argsort(-saying(fresh))[:_MINED] if fresh[at] not in held]
    lines = [
        it.text for it in own if it.origin in ("pairs", "dull", "quotations", "sayings") and len(it.text) < 45
    ]
    read = own + [Example(text, "transfer", {"score": 0.12}) for text in (*mined, *_spliced(lines, chance))]
    found = read + ordinary
    texts = [it.text for it in found]
    return Transfer(found, teacher.logits(texts[: len(read) + _ORDINARY]), saying(texts))
