"""A sentence as the scorer reads it: plain in form, with no decoration, hashtag, mention or URL.

What is dropped or respelled here moves a score only by changing how MeCab cuts the rest.
"""

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from msgspec import Struct

from kugiri.syntax.tokens import WORDS_KEPT, Token, Word
from kugiri.text.kinsoku import LAUGH
from kugiri.text.scripts import may_be_japanese

_CONTENT = frozenset({"名詞-普通名詞", "動詞-一般", "形容詞-一般", "形状詞-一般", "形状詞-タリ"})
_ARMS = ("ノ", "ノシ", "ヘ", "ヽ", "ヾ")
_EMPTY_NOUNS = frozenset("事物者時為所方訳筈度侭中内日前後間頃上気共")


class Lexeme(NamedTuple):
    """A word without its inflected surface. Names, numbers and Latin words are only their class."""

    lemma: str
    spelling: str  # the dictionary form as the author spells it: 云う for 言う
    tag: str
    origin: str = ""
    form: str = ""  # 連用形; empty for the dictionary form

    @property
    def content(self) -> bool:
        """It carries a meaning of its own."""
        return self.tag in _CONTENT and self.lemma not in _EMPTY_NOUNS


class Term(Struct, frozen=True, gc=False):
    lexeme: Lexeme
    start: int
    end: int


_TOPIC = Lexeme("は", "は", "助詞-係助詞")
_COPULA = Lexeme("だ", "だ", "助動詞-")
_NOT = Lexeme("ない", "ない", "助動詞-")
_COURTLY = {
    "ござる": Lexeme("有る", "ある", "動詞-非自立可能", "和"),
    "おる": Lexeme("居る", "いる", "動詞-非自立可能", "和"),
}


@lru_cache(maxsize=WORDS_KEPT)
def _lexeme(word: Word) -> Lexeme | None:
    """None for a symbol."""
    if word.pos == "補助記号" or not any(map(str.isalnum, word.surface)):
        return None
    if word.subpos == "固有名詞" or (word.subpos == "数詞" and word.surface != "一"):
        return Lexeme(word.subpos, "", word.tag)
    if word.pos == "記号" or word.surface.isascii() or "ａ" <= word.surface[0].lower() <= "ｚ":
        return Lexeme("英字", "", "英字")
    form = word.form.partition("-")[0].replace("終止形", "").replace("連体形", "")
    if word.lemma == "無い" or (word.pos == "助動詞" and word.lemma in ("ない", "ず")):
        return _NOT._replace(form=form)
    if word.pos == "助動詞" and word.lemma in ("だ", "です"):
        attributive = word.surface in ("に", "な")  # 静かに and 静かな hold no copula
        return Lexeme(word.surface, word.surface, word.tag) if attributive else _COPULA._replace(form=form)
    if word.pos in ("助詞", "助動詞"):
        return Lexeme(word.lemma, word.lemma, word.tag, form=form)
    return Lexeme(word.lemma, word.base, word.tag, word.origin, form)


def _undecorated(tokens: Sequence[Token]) -> Sequence[Token]:
    """Without the laugh or the face at the end, whose letters would be read as words: www, (T_T)."""
    for end in range(len(tokens), 0, -1):
        word = tokens[end - 1].word
        decorates = "記号" in word.pos or word.surface in _ARMS or LAUGH.fullmatch(word.surface)
        if may_be_japanese(word.surface) and not decorates:
            return tokens if word.subpos in ("格助詞", "係助詞") else tokens[:end]  # 答えはYes
    return tokens


def plain(tokens: Sequence[Token]) -> list[Term]:
    """The sentence's words as they would stand in its plain form, where です, である and だ are one."""
    terms: list[Term] = []
    before = ""
    for token in _undecorated(tokens):
        word, start = token.word, token.start
        if (lexeme := _lexeme(word)) is None:
            continue
        if lexeme.spelling in _COURTLY and terms and terms[-1].lexeme.tag.startswith(("助詞", "助動詞")):
            lexeme = _COURTLY[lexeme.spelling]._replace(form=lexeme.form)
        if terms and (word.pos == "助動詞" or lexeme.lemma in ("有る", "ない")):
            last = terms[-1].lexeme
            inflected = last.lemma in ("ない", "た", "たい") or last.tag.startswith("形容詞")
            if word.lemma == "ます" or (word.lemma == "です" and inflected and lexeme.form != "意志推量形"):
                # 行きましょう is 行こう, and 高いです is 高い.
                lexeme, start = last._replace(form=lexeme.form), terms.pop().start
            elif lexeme.lemma == "有る" and before == "で":
                lexeme, start = _COPULA._replace(form=lexeme.form), terms.pop().start
            elif lexeme.lemma == "ない":
                if last.lemma == "有る":  # ありません is ない
                    start = terms.pop().start
                if terms and terms[-1].lexeme.lemma == "だ":  # でない and じゃない are ではない
                    terms.append(Term(_TOPIC, start, start))
                if [term.lexeme.lemma for term in terms[-2:]] in (["で", "は"], ["だ", "は"]):
                    # MeCab is unsure of this で.
                    terms[-2] = Term(_COPULA._replace(form="連用形"), terms[-2].start, terms[-2].end)
        terms.append(Term(lexeme, start, token.end))
        before = word.surface
    return terms


def grams(lexemes: Sequence[Lexeme]) -> set[str]:
    """Lemmas and their pairs, for linear models. In a set, saying a fine word twice earns nothing."""
    lemmas = [lexeme.lemma for lexeme in lexemes]
    return {*lemmas, *map(" ".join, pairwise(["^", *lemmas, "$"]))}
