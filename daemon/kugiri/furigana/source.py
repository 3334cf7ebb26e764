"""A passage, as the rules of this package see it."""

from typing import NamedTuple

import regex

from kugiri.syntax.tokens import Tokenizer
from kugiri.text.marks import MARKS

_NARROW = {code: code - 0xFEE0 for code in range(ord("！"), ord("～") + 1)} | {ord("￥"): ord("¥")}
# The tokenizer reads past commas, which a speaker does not: お忙しい中、御礼 has no 中御.
_STOPS = str.maketrans(MARKS, "。" * len(MARKS))
# It also finds the verb 翔く in 陽翔くん.
_KUN = regex.compile(r"(?<=\p{Han}{2})くん(?!だ|で[すし]|じゃ)")


class Said(NamedTuple):
    """How the text from a token's start up to `end` is said."""

    end: int
    kana: str
    doubtful: bool = False


class Source:
    """Rules match the text, since MeCab cuts 1,000 in three, and then must end where a token does."""

    def __init__(self, text: str, tokenizer: Tokenizer) -> None:
        self.text = text.translate(_NARROW)
        tokens = tokenizer.tokenize(_KUN.sub("さん", text).translate(_STOPS))
        self.starting = {token.start: token for token in tokens}
        self.ending = {token.end: token for token in tokens}
