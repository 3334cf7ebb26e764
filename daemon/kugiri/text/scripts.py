"""Which writing system a character belongs to."""

import re
import unicodedata

_SCRIPT = re.compile(
    "(?P<hiragana>[ぁ-ゟ])|(?P<katakana>[ァ-ヺー-ヿｦ-ﾟ])|(?P<kanji>[々〆〇㐀-鿿豈-\ufaff\U00020000-\U0003ffff])"
    "|(?P<digit>[0-9０-９])|(?P<latin>[A-Za-zＡ-Ｚａ-ｚÀ-ɏ])|(?P<emoji>[\u200d☀-➿⭐\ufe0f\U0001f000-\U0001faff])"
)
_LETTER = re.compile("[ぁ-ゖァ-ヺｦ-ﾝ一-鿿]")
_KANA = re.compile("[ぁ-ゖァ-ヺｦ-ｯｱ-ﾝ]")

SELECTORS = "\ufe00-\ufe0d\U000e0100-\U000e01ef"  # they choose a kanji's glyph: 葛 of 葛飾区

# Radicals and compatibility ideographs, which text copied from a PDF has in the place of kanji: ⼈⽣.
_LOOK_ALIKE = re.compile("[\u2e80-\u2fd5\uf900-\ufaff\U0002f800-\U0002fa1d]")
# Those that NFKC leaves alone, or turns into a form that Japanese no longer uses.
_FORMS = str.maketrans("⺠⻁⻄⻑⻘⻝⻣⻤⻨⻩⻫⻭⻯⻲⼾⾭⿈⿊", "民虎西長青食骨鬼麦黄斉歯竜亀戸青黄黒")


def usual_kanji(text: str) -> str:
    """A text of the same length, with each look-alike of a kanji as that kanji."""
    return _LOOK_ALIKE.sub(lambda match: unicodedata.normalize("NFKC", match[0].translate(_FORMS)), text)


def script(character: str) -> str:
    match = _SCRIPT.match(character)
    return match.lastgroup or "" if match else "other"


def is_japanese(text: str) -> bool:
    """Kanji alone may as well be Chinese: it takes kana."""
    return _KANA.search(text) is not None


def may_be_japanese(text: str) -> bool:
    return _LETTER.search(text) is not None
