"""Which marks a draft is written with."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from kugiri.documents.prose import Prose
from kugiri.text.marks import ASCII_COMMA

# Each mark with what counts as a use of it. The first wins a tie.
_COMMAS = {
    "、": re.compile("、"),
    "，": re.compile("，(?![0-9０-９]{3})"),  # not that of １，０００
    "､": re.compile("､"),
    ", ": re.compile(f"(?:{ASCII_COMMA})\\s"),
    ",": re.compile(f"(?:{ASCII_COMMA})\\S"),
}
_STOPS = {"。": re.compile("。"), "．": re.compile("．(?<=[ぁ-ん]．)"), "｡": re.compile("｡(?<=[ぁ-んｦ-ﾟ]｡)")}
_QUESTION_MARKS = {"？": re.compile("？"), "?": re.compile(r"\?(?<=[ぁ-ん]\?)")}
_LINEFEEDS = {"\n": re.compile("\n(?<!\r\n)"), "\r\n": re.compile("\r\n"), "\r": re.compile("\r(?!\n)")}
_BARE_BREAK = re.compile(r"[\r\n](?<=(?:けど|[かたな]ら|のに|[いたるだ]し|.[てでが])\s)(?:(?<=\r)\n)?\S")
_COMMA_FOR = {"。": "、", "．": "，", "｡": "､"}
_STOP_FOR = {comma: stop for stop, comma in _COMMA_FOR.items()}


class Habits(NamedTuple):
    comma: str
    stop: str
    question_mark: str
    linefeed: str
    bare_breaks: bool  # whether the author ends a line after a clause without a comma


def habits(prose: Prose) -> Habits:
    """Where the author has used no comma yet, the one that goes with their full stop; and the reverse."""
    text = prose.text  # the commas of code, or between the fields of ASS, show no habit
    comma, stop = _usual(text, _COMMAS), _usual(text, _STOPS)
    return Habits(
        comma or _COMMA_FOR.get(stop, "、"),
        stop or _STOP_FOR.get(comma, "。"),
        _usual(text, _QUESTION_MARKS) or "？",
        _usual(prose.source, _LINEFEEDS) or "\n",
        _BARE_BREAK.search(text) is not None,
    )


def _usual(text: str, uses: Mapping[str, re.Pattern[str]]) -> str:
    counts = {
        mark: count for mark, use in uses.items() if mark[0] in text and (count := use.subn("", text)[1])
    }
    return max(counts, key=counts.__getitem__, default="")
