"""Which writing system a character belongs to."""

import re

_SCRIPT = re.compile(
    "(?P<hiragana>[ぁ-ゟ])|(?P<katakana>[ァ-ヺー-ヿｦ-ﾟ])|(?P<kanji>[々〆〇㐀-鿿豈-\ufaff\U00020000-\U0003ffff])"
    "|(?P<digit>[0-9０-９])|(?P<latin>[A-Za-zＡ-Ｚａ-ｚÀ-ɏ])|(?P<emoji>[\u200d☀-➿⭐\ufe0f\U0001f000-\U0001faff])"
)
_LETTER = re.compile("[ぁ-ゖァ-ヺｦ-ﾝ一-鿿]")
_KANA = re.compile("[ぁ-ゖァ-ヺｦ-ｯｱ-ﾝ]")


def script(character: str) -> str:
    match = _SCRIPT.match(character)
    return match.lastgroup or "" if match else "other"


def is_japanese(text: str) -> bool:
    """Kanji alone may as well be Chinese: it takes kana."""
    return _KANA.search(text) is not None


def may_be_japanese(text: str) -> bool:
    return _LETTER.search(text) is not None
