"""Words that stand alone, and may be names or other words that are spelled the same.

No title gives away 薬袋から or 学は. An everyday word is seldom a name, so only the others are doubted.
"""

import unicodedata
from functools import cache

import regex

from kugiri.furigana.source import Source
from kugiri.furigana.tables import rows
from kugiri.syntax.tokens import Token, Word

ALONE = regex.compile(r"(?<![\p{Han}\p{N}])\p{Han}[\p{Han}ヶ]*")
# Where a person could stand: no verb or adjective describes it, and it acts, is listed or is spoken to.
_AS_A_PERSON = regex.compile(
    r"(?<=^|[\p{P}\sはがとも]|[\p{Han}\p{Katakana}ー]の)\p{Han}+(?=[はがもとへ、,」]|です|でご|から)"
    r"|(?<=\p{Han}と)\p{Han}+(?=[のをに])"
)
_VOICING = str.maketrans("", "", "\u3099\u309a")
# Given names with a reading that the dictionary lacks: かい, まな, しん.
_UNLISTED_NAMES = frozenset("海愛心")
# These are said in their Chinese reading, though they have another.
_SINO_JAPANESE = frozenset(
    "気際面本辺分件県社敵死食核州禍真市曲法額局質機美門陸兵文円銅字菌鉄瓶郡詩銀情信天番会式役点愛席線段念礼恩運損得客肉"
)
_NO_PLACES = ("会見", "内部", "本部", "味方", "中間", "上京")


@cache
def everyday() -> set[str]:
    return {word for row in rows("everyday.txt") for word in row}


def has_a_rival(source: Source, token: Token) -> bool:
    """Whether a noun may well be read otherwise than the dictionary chose."""
    word = token.word
    alone = ALONE.match(source.text, token.start)
    if not alone or alone.end() != token.end:
        return False
    entries = [entry for entry in source.tokenizer.entries(word.surface) if entry.pos == "名詞"]
    rivals = [entry for entry in entries if _unvoiced(entry) != _unvoiced(word)]
    personal = word.usage != "副詞可能" and _AS_A_PERSON.match(source.text, token.start)
    if len(word.surface) == 1:
        named = word.surface in _UNLISTED_NAMES or any(rival.usage == "人名" for rival in rivals)
        # 錐 is more likely きり than すい.
        chinese = word.origin == "漢" and word.surface not in _SINO_JAPANESE
        return bool(personal and named) or (chinese and any(rival.origin == "和" for rival in rivals))
    places = {entry.reading for entry in entries if entry.usage == "地名"}
    if places and word.reading not in places and word.surface not in _NO_PLACES:  # 放出 may be はなてん
        return True
    # Surnames are seldom Chinese words: 薬袋 may be one, and 浄財 is not.
    return word.surface not in everyday() and bool(rivals or (personal and word.origin != "漢"))


def _unvoiced(word: Word) -> str:
    """ザクラ is no rival of サクラ: it is only said in a compound."""
    return unicodedata.normalize("NFD", word.reading).translate(_VOICING)
