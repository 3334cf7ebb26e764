"""A passage, as the rules of this package see it."""

from collections.abc import Collection, Iterator
from typing import Literal, NamedTuple

import regex

from kugiri.syntax.tokens import Token, Tokenizer, Word
from kugiri.text.marks import MARKS
from kugiri.text.scripts import SELECTORS, usual_kanji

# A name or a doubt is for the speaker to make sure of. Their own reading is sure, and so is the ruby in
# their draft, whose markup is neither shown nor said.
Check = Literal["", "name", "doubt", "own", "ruby", "markup"]

_NARROW = {code: code - 0xFEE0 for code in range(ord("！"), ord("～") + 1)} | {ord("￥"): ord("¥")}
# Forms that are kept in names, and that the dictionary lacks.
_VARIANTS = str.maketrans("髙𠮷﨑嵜濵德栁桒𡈽瀨邉靑淸橫黑緖", "高吉崎崎浜徳柳桑土瀬辺青清横黒緒")
_SELECTOR = regex.compile(f"(?<=.)[{SELECTORS}]", regex.DOTALL)
# The dictionary has 年百 and 年の暮れ, which 年百二十日 and 昨年の暮れ do not.
_YEAR = regex.compile(r"年(?=[百千][〇一二三四五六七八九十百])|(?<=\p{Han})年(?=の)")
# The tokenizer reads past commas, which a speaker does not: お忙しい中、御礼 has no 中御.
_MARKS_AS_STOPS = str.maketrans(MARKS, "。" * len(MARKS))


class Said(NamedTuple):
    """How the text from some offset up to `end` is said."""

    end: int
    kana: str
    check: Check = ""

    @classmethod
    def listed(cls, end: int, kana: str) -> "Said":
        """In a table, a reading that ends in ? is a guess."""
        return cls(end, kana.rstrip("?"), "doubt" if kana.endswith("?") else "")


def is_proper(word: Word) -> bool:
    return word.subpos == "固有名詞"


def usual_forms(text: str) -> str:
    """Text in the forms that the rules are written in."""
    return usual_kanji(_SELECTOR.sub("", text).translate(_VARIANTS | _NARROW))


class Source:
    """Rules match the text, since MeCab cuts 1,000 in three, and then must end where a token does."""

    def __init__(self, text: str, tokenizer: Tokenizer, cuts: Collection[int] = ()) -> None:
        self.text = text
        self.tokenizer = tokenizer
        self.cuts = frozenset(cuts)
        cuts = {*cuts, *(match.end() for match in _YEAR.finditer(text))}
        tokens = tokenizer.tokenize(text.translate(_MARKS_AS_STOPS), cuts)
        # A 々 that is part of no word repeats the last kanji of the word before: 民主々義.
        dittos = {token.start for token in tokens if token.word.surface == "々" and token.start}
        if dittos:
            whole = "".join(text[at - (at in dittos)] for at in range(len(text)))
            tokens = tokenizer.tokenize(whole.translate(_MARKS_AS_STOPS), cuts)
        self.starting = {token.start: token for token in tokens}
        self.ending = {token.end: token for token in tokens}

    def cut(self, cuts: Collection[int]) -> "Source":
        """The same text, with no word across these offsets."""
        return Source(self.text, self.tokenizer, {*self.cuts, *cuts})

    def tokens(self, start: int, end: int) -> Iterator[Token]:
        return (self.starting[at] for at in range(start, end) if at in self.starting)

    def is_edge(self, at: int) -> bool:
        return at in self.starting or at in self.ending
