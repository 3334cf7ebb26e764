"""The smallest things that a reader sees as one: grapheme clusters, numbers, Latin words and kaomoji."""

import re

import regex

from kugiri.text.links import ACCENTED, compiled
from kugiri.text.spans import Span, merged

_LETTERS = "ぁ-ゖァ-ヺ々〆〇\u3400-\u9fff\uf900-\ufaff\U00020000-\U0003ffff"
_HALF_WIDTH_KANA = "ｦ-ﾝ"
_PUNCTUATION = "、，､。．｡！？!?ー「」『』（）()【】〈〉《》〔〕［］｢｣“”"
_DIGIT = "0-9０-９"
_NUMERAL = f"{_DIGIT}〇一二三四五六七八九十百千万億兆"
_LATIN = f"A-Za-zＡ-Ｚａ-ｚ{ACCENTED}{_DIGIT}"

_NUMBER = re.compile(
    rf"[{_NUMERAL}¥￥$＄€£+＋±−-](?:(?<=[{_NUMERAL}])|(?=[{_DIGIT}]))"
    rf"(?:[{_NUMERAL}]|[.,:/．，：／・〜～~－−–-](?=[{_NUMERAL}])|[%％‰℃°])+"
)
_PATH_START = re.compile(r"[./~\\_][A-Za-z]")  # joins the signs of ~/.config to the word
_LATIN_WORD = re.compile(
    rf"[{_LATIN}](?:[{_LATIN}]|[-‐'’._&/\\:=+@－．＿＆／＠]++(?=[{_LATIN}]))*+[+#＋＃'’.]*"
)

# A symbol is whatever prose is not made of, so the rarest scripts that kaomoji borrow from are covered too.
_SYMBOL = rf"[^\s{_LETTERS}{_HALF_WIDTH_KANA}{_PUNCTUATION}{_LATIN}]"
_SYMBOLS = re.compile(rf"{_SYMBOL}(?:{_SYMBOL}|[ﾉノ。｡．oOωｰー]{{1,2}}(?={_SYMBOL})| (?=[─-╿]))+")
_FEATURE = rf"(?:[^\r\n()（）{_LETTERS}]|[ノヘへつっロ口皿益人艸エェ灬罒曲目ワヮシツ])"
_FACE = rf"[(（](?![^()（）]{{0,20}}?[{_LATIN}]{{4}}){_FEATURE}{{0,20}}+[{_LETTERS}]?{_FEATURE}{{0,20}}+[)）]"
_LEFT_ARM = (
    rf"(?:{_SYMBOL}|[(（ﾉ凸彡三]|(?<![{_LATIN}])(?:m9|[a-zｍｏ])|(?<![ァ-ヺ])[ヘノ]|(?<![{_LETTERS}])[へく]"
    rf"|[。｡](?={_SYMBOL}))"
)
_RIGHT_ARM = (
    rf"(?:{_SYMBOL}|[)）凸彡旦]|(?:[a-zｍｏ]|[zZ]{{2,6}})(?![{_LATIN}])"
    r"|(?:ノシ?|ヘ)(?![ァ-ヺー])|[つっへ](?![ぁ-ゖ])"
    rf"|[{_HALF_WIDTH_KANA}ﾞﾟ]{{1,12}}+(?![{_HALF_WIDTH_KANA}])|[。｡](?<={_SYMBOL}.)|人(?=[(（]))"
)
_KAOMOJI = rf"{_LEFT_ARM}{{0,8}}{_FACE}(?:{_RIGHT_ARM}|{_FACE})*+"
THOUGHT = re.compile("[.．。｡]{1,3}[oOｏＯ○〇]{1,3}[(（]")  # the bubble of .｡oO(眠い)

# The dictionary takes these for symbols, and so does not see the word in 𠮷田.
_RARE_KANJI = "[\u3400-\u9fff]?[\U00020000-\U0003ffff\U000e0100-\U000e01ef]+[\u3400-\u9fff]?"
_MAY_JOIN = re.compile("[^\n -~ぁ-ゖァ-ー\u3000-〠\u3400-\u9fff！-ﾝ…]")
# \X alone counts back through a row of flags at each one, which takes quadratic time.
GRAPHEME = regex.compile(r"\p{Regional_Indicator}{1,2}[\p{GCB=Extend}\p{GCB=ZWJ}\p{GCB=SpacingMark}]*|\X")


def atoms(passage: str) -> list[Span]:
    """The sorted, merged spans strictly inside which nothing is inserted."""
    patterns = [_NUMBER, _LATIN_WORD, _PATH_START, _SYMBOLS]
    if "(" in passage or "（" in passage:
        patterns += (compiled(_KAOMOJI), THOUGHT)
    found = [match.span() for pattern in patterns for match in pattern.finditer(passage)]
    if _MAY_JOIN.search(passage):
        found += (cluster.span() for cluster in GRAPHEME.finditer(passage))
        found += (match.span() for match in compiled(_RARE_KANJI).finditer(passage))
    return merged(Span(start, end) for start, end in found if end - start > 1)
