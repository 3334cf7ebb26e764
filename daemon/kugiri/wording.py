"""Hints in words: one line each, saying what is the matter and what to try."""

from typing import Literal

from kugiri.hints.hint import Hint

Locale = Literal["ja", "en"]

_MESSAGES = {
    "quotable": {"ja": "心に残りそうな一文です。", "en": "A quotable line."},
    "long_sentence": {
        "ja": "一息で読むには長い文です（{count}字）。二つに分けてみましょう。",
        "en": "Too long for one breath ({count} characters). Try cutting it in two.",
    },
}


def message(hint: Hint, locale: Locale) -> str:
    return _MESSAGES[hint.kind][locale].format(count=hint.count)
