"""Negatives that the corpora lack: the sayings' own fine words, with no thought behind them."""

import random
from collections import Counter
from collections.abc import Sequence

from kugiri.syntax.tokens import Token
from training.scorer.examples import written

Sayings = Sequence[Sequence[Token]]

# Each string of words draws its joints from one of these.
_JOINTS = (
    [""], [" "], ["、"], ["と"], ["と"], ["の"], ["や"], ["も"], [*"のとはがをに"], [*"のと"],
    [*"ののとはで"], [*"ととのがを"], [*"なのと"],
    ["は", "であり", "で", "の"], ["の真の", "は", "の", "こそ"],
)  # fmt: skip
_ENDINGS = (
    "",
    "",
    "",
    "だ",
    "である",
    "がある",
    "こそ人生",
    "が大切だ",
    "なのだ",
    "はすばらしい",
    "を生む",
    "を信じる",
)


def _nouns(sayings: Sayings) -> list[str]:
    """Their favourite nouns, each as often as they use it."""
    uses = Counter(
        token.word.surface for tokens in sayings for token in tokens if token.word.subpos == "普通名詞"
    )
    light = ("こと", "もの", "とき", "ため", "事", "者", "時")
    return [noun for noun in uses.elements() if uses[noun] > 5 and noun not in light]


def salads(sayings: Sayings, count: int) -> list[str]:
    chance = random.Random(0)
    nouns = _nouns(sayings)
    predicates = [
        token.word.base
        for tokens in sayings
        for token in tokens
        if token.word.tag in ("動詞-一般", "形容詞-一般")
    ]

    def one() -> str:
        if chance.random() < 0.15:  # a saying's own words, in any order
            tokens = chance.choice(sayings)
            return "".join(token.word.surface for token in chance.sample(tokens, len(tokens)))
        joints = chance.choice(_JOINTS)
        size = chance.choice([1, 4, 4, 5, 5, 6, 6, 7, 8, 10, 12] if len(joints) > 1 else range(1, 10))
        mixed = joints[0] in ("", " ", "、") and chance.random() < 0.4
        first, *rest = (
            chance.choice(predicates if mixed and chance.random() < 0.3 else nouns) for _ in range(size)
        )
        ending = chance.choice(_ENDINGS) if size > 3 else ""
        return first + "".join(chance.choice(joints) + word for word in rest) + ending

    return [one() for _ in range(count)]


def platitudes(sayings: Sayings, each: int) -> list[str]:
    """Dull frames, each filled several times."""
    chance = random.Random(0)
    nouns = _nouns(sayings)
    return [frame.format(*chance.sample(nouns, 2)) for frame in written("frames.txt") for _ in range(each)]
