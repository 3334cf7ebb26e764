"""Negatives that the corpora lack: the sayings' own fine words, with no thought behind them."""

import random
from collections import Counter
from collections.abc import Iterator, Sequence

from kugiri.syntax.tokens import Token, Tokenizer

_JOINTS = (
    "、",
    "と",
    "の",
    "のと",
    "ののとはで",
    "ととのがを",
)  # a string draws its joints from one of these
_ENDINGS = ("", "", "", "だ", "である", "がある", "が大切だ", "なのだ", "を生む", "を信じる")
_FAVOURITES = 120


def _is_noun(token: Token) -> bool:
    word = token.word
    return word.subpos == "普通名詞" and word.lemma not in ("事", "物", "時", "為", "者", "人", "方", "中")


def decoys(sayings: Sequence[str], frames: Sequence[str], each: int) -> Iterator[str]:
    """Strings of fine words, dull frames filled with them, and sayings with them for all their nouns."""
    chance, tokenizer = random.Random(0), Tokenizer()
    read = [tokenizer.tokenize(text) for text in sayings]
    uses = Counter(token.word.surface for tokens in read for token in filter(_is_noun, tokens))
    nouns = [noun for noun, _ in uses.most_common(_FAVOURITES)]
    moulds = [tokens for tokens in read if len(tokens) < 18 and sum(map(_is_noun, tokens)) > 2]
    for _ in range(each):
        joints = chance.choice(_JOINTS)
        first, *rest = chance.choices(nouns[: _FAVOURITES // 2], k=chance.choice([1, 4, 4, 5, 5, 6, 8]))
        ending = chance.choice(_ENDINGS) if rest else ""
        yield first + "".join(chance.choice(joints) + noun for noun in rest) + ending
        yield chance.choice(frames).format(*chance.sample(nouns, 2))
        yield "".join(
            chance.choice(nouns) if _is_noun(it) else it.word.surface for it in chance.choice(moulds)
        )
