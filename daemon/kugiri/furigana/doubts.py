"""Where the dictionary's reading is only a guess: in a compound that it lacks.

There a lone kanji may have any of its readings, and a Japanese word may be voiced: 鉄道橋, 兄弟喧嘩.
"""

from functools import cache

import regex

from kugiri.furigana.kana import hiragana
from kugiri.furigana.source import Source
from kugiri.furigana.tables import rows
from kugiri.syntax.tokens import Token, Word

_HAN = regex.compile(r"\p{Han}")
_VOICELESS = regex.compile("[カキクケコサシスセソタチツテトハヒフヘホ]")
# The dictionary's rarer readings of these do not come up.
_PLAIN = frozenset("御第約副各皆側再対同不総最全両諸非未超旨等的達様氏")


@cache
def steady() -> set[str]:
    return {affix for row in rows("affixes.txt") for affix in row}


def doubtful(source: Source, token: Token) -> bool:
    word = token.word
    affix = as_affix(source, token)
    if affix in steady() or word.surface in _PLAIN or not (affix or _is_lone(word)):
        return False
    common = [entry for entry in source.tokenizer.entries(word.surface) if entry.subpos != "固有名詞"]
    if affix:
        return any(entry.reading != word.reading for entry in common)
    before = source.ending.get(token.start)
    if before and before.word.pos in ("名詞", "接頭辞", "代名詞", "接尾辞") and word.pos == "接尾辞":
        return False
    # On its own, a kanji seldom has any but its likeliest reading: 軒 is のき.
    nouns = [entry for entry in common if entry.pos == "名詞"]
    return bool(nouns) and nouns[0].reading != word.reading


def as_affix(source: Source, token: Token) -> str:
    """The token as a part of a compound, such as -者:しゃ or 副-:ふく, if that could change its reading."""
    word = token.word
    before, after = source.ending.get(token.start), source.starting.get(token.end)
    lone = _is_lone(word)
    if not _is_nominal(word):
        return ""
    if before and _is_nominal(before.word) and not _stands_apart(before.word):
        voicing = _VOICELESS.match(word.reading) and word.origin in ("和", "混")
        if lone or voicing:
            return f"-{word.surface}:{hiragana(word.reading)}"
    elif lone and after and _is_nominal(after.word):
        return f"{word.surface}-:{hiragana(word.reading)}"
    return ""


def _is_lone(word: Word) -> bool:
    return len(word.surface) == 1 and _is_nominal(word)


def _is_nominal(word: Word) -> bool:
    return word.pos in ("名詞", "接頭辞", "接尾辞", "形状詞", "記号") and bool(_HAN.match(word.surface))


def _stands_apart(word: Word) -> bool:
    """昨年春 and 毎朝顔を are no compounds."""
    return word.usage == "副詞可能"
