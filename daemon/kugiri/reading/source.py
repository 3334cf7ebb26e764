"""A passage, as the rules of this package see it."""

from collections.abc import Sequence
from typing import NamedTuple

from kugiri.syntax.tokens import Token

_NARROW = {code: code - 0xFEE0 for code in range(ord("！"), ord("～") + 1)} | {ord("￥"): ord("¥")}


class Said(NamedTuple):
    """How the text from a token's start up to `end` is said."""

    end: int
    kana: str
    doubtful: bool = False


class Source:
    """Rules match the text, since MeCab cuts 1,000 in three, and then must end where a token does."""

    def __init__(self, text: str, tokens: Sequence[Token]) -> None:
        self.text = text.translate(_NARROW)
        self.starting = {token.start: token for token in tokens}
        self.ending = {token.end: token for token in tokens}
