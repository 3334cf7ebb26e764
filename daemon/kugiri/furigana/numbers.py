"""Numbers as they are said: 1,300 and 千三百 are both せんさんびゃく."""

import re

_ONES = ("ぜろ", "いち", "に", "さん", "よん", "ご", "ろく", "なな", "はち", "きゅう")
_PLACES = {"千": "せん", "百": "ひゃく", "十": "じゅう"}
_MYRIADS = {"兆": "ちょう", "億": "おく", "万": "まん"}
_VAGUE = {"何": "なん", "数": "すう", "幾": "いく"}
_FUSED = {
    "いちじゅう": "じゅう",
    "いちひゃく": "ひゃく",
    "さんひゃく": "さんびゃく",
    "なんひゃく": "なんびゃく",
    "ろくひゃく": "ろっぴゃく",
    "はちひゃく": "はっぴゃく",
    "いちせん": "いっせん",
    "さんせん": "さんぜん",
    "なんせん": "なんぜん",
    "はちせん": "はっせん",
}
_ARABIC = str.maketrans("〇零一二三四五六七八九・点", "00123456789..", ",")
_TERM = re.compile("([0-9]+(?:[.][0-9]+)?|[何数幾])?([千百十])?")
_LONGEST = 16  # digits; past 兆 a number is a code

# The last sound of a number, as it is clipped before a voiceless one: いち + こ is いっこ.
CLIPPED = {"いち": "いっ", "ろく": "ろっ", "はち": "はっ", "じゅう": "じゅっ", "ゃく": "ゃっ"}


def change_ending(said: str, endings: dict[str, str]) -> str:
    """`said` with its ending changed, if it has one of these."""
    for ending, changed in endings.items():
        if said.endswith(ending):
            return said.removesuffix(ending) + changed
    return said


def clip(said: str, before: str) -> str:
    """A number as it sounds before a word of Chinese origin that starts with this kana."""
    if before in "かきくけこはひふへほぱぴぷぺぽ":
        return change_ending(said, CLIPPED)
    if before in "さしすせそたちつてと":
        return change_ending(said, {ending: CLIPPED[ending] for ending in ("いち", "はち", "じゅう")})
    return said


def spell(digits: str) -> str:
    """Digit by digit, as a telephone number or the decimals of a fraction."""
    return "".join(_ONES[int(digit)] for digit in digits.translate(_ARABIC) if digit.isdecimal())


def say(number: str) -> str:
    """A number in half-width digits, kanji or both: 3,000, 二〇二四, 1億2千万, 3.5, 数十."""
    said = ""
    for group, myriad in re.findall("([^万億兆]*)([万億兆]?)", number.translate(_ARABIC)):
        whole, point, decimals = group.partition(".")
        if not decimals.isdecimal():  # the point belongs to one term: 1.5千
            whole, point = group, ""
        part = "".join(_term(digits, place) for digits, place in _TERM.findall(whole))
        if point:
            part = _fraction(part, decimals)
        said += _myriad(part, myriad)
    return said


def _myriad(said: str, myriad: str) -> str:
    if not myriad:
        return said
    name = _MYRIADS[myriad]
    return clip("いっせん" if said == "せん" else said, name[0]) + name


def _term(digits: str, place: str) -> str:
    said = (_VAGUE.get(digits) or _figure(digits)) + _PLACES.get(place, "")
    return _FUSED.get(said, said)


def _fraction(whole: str, decimals: str) -> str:
    return clip("れい" if whole == "ぜろ" else whole, "て") + "てん" + spell(decimals)


def _figure(digits: str) -> str:
    whole, point, decimals = digits.partition(".")
    if point:
        return _fraction(_figure(whole), decimals)
    if whole.startswith("0") or len(whole) > _LONGEST:
        return spell(whole)
    said = ""
    padded = whole.zfill(_LONGEST)
    for at, myriad in enumerate([*_MYRIADS, ""]):
        places = zip(padded[4 * at : 4 * at + 4], [*_PLACES, ""], strict=True)
        part = "".join(_digit(digit, place) for digit, place in places if digit != "0")
        said += part and _myriad(part, myriad)
    return said


def _digit(digit: str, place: str) -> str:
    said = ("" if place and digit == "1" else _ONES[int(digit)]) + _PLACES.get(place, "")
    return _FUSED.get(said, said)
