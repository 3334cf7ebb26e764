"""Which comma and which linefeed a draft is written with."""

import re
from typing import NamedTuple

_WESTERN_COMMA = re.compile("，(?![0-9０-９]{3})")  # not that of １，０００
_WESTERN_STOP = re.compile("．(?<=[ぁ-ん]．)")


class Habits(NamedTuple):
    comma: str
    linefeed: str


def habits(text: str) -> Habits:
    western, japanese = len(_WESTERN_COMMA.findall(text)), text.count("、")
    if not western and not japanese:
        western, japanese = len(_WESTERN_STOP.findall(text)), text.count("。")
    return Habits("，" if western > japanese else "、", "\r\n" if "\r\n" in text else "\n")
