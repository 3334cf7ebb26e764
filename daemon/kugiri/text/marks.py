"""The marks that the formatter places. The analysis reads a text as if they were not there."""

import re

COMMAS = "、，､"
LINEFEEDS = "\r\n"
MARKS = COMMAS + LINEFEEDS

_MARK = re.compile(f"[{MARKS}]")
COMMA = re.compile(f"[{COMMAS}]")

_JAPANESE = "ぁ-ヿ一-鿿々」』）"
# An ASCII comma beside Japanese stands for 、, unlike that of 1,000 or of an English sentence.
ASCII_COMMA = f",(?:(?<=[{_JAPANESE}],)|(?= ?[{_JAPANESE}]))"
_UNUSUAL = re.compile(f"{ASCII_COMMA} ?|\r(?!\n)")


def usual_marks(text: str) -> str:
    """A text of the same length and width, in which `, ` is in COMMAS and a lone CR is LF."""
    return _UNUSUAL.sub(lambda match: "\n" if match[0] == "\r" else "､" * len(match[0]), text)


def has_comma(text: str) -> bool:
    return COMMA.search(text) is not None


def has_linefeed(text: str) -> bool:
    return "\n" in text or "\r" in text


def unmarked(text: str) -> str:
    return _MARK.sub("", text)
