"""The marks that the formatter places. The analysis reads a text as if they were not there."""

import re

COMMAS = "、，､"
LINEFEEDS = "\r\n"
MARKS = COMMAS + LINEFEEDS

_MARK = re.compile(f"[{MARKS}]")
COMMA = re.compile(f"[{COMMAS}]")


def has_comma(text: str) -> bool:
    return COMMA.search(text) is not None


def has_linefeed(text: str) -> bool:
    return "\n" in text or "\r" in text


def unmarked(text: str) -> str:
    return _MARK.sub("", text)
