"""The marks that the formatter places. The analysis reads a text as if they were not there."""

import re

COMMAS = "、，､"
LINEFEEDS = "\r\n"
MARKS = COMMAS + LINEFEEDS

_MARK = re.compile(f"[{MARKS}]")


def unmarked(text: str) -> str:
    return _MARK.sub("", text)
