"""A unified diff straight from the edits. difflib would search for them, in quadratic time."""

import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate

from kugiri.analysis import Edit, apply

_CONTEXT = 3
_LINE = re.compile(r"[^\n]*\n|[^\n]+")


@dataclass(slots=True)
class _Change:
    first: int
    stop: int  # the line after its last
    edits: list[Edit]  # counted from the start of its first line


def unified(name: str, text: str, edits: Sequence[Edit]) -> Iterator[str]:
    lines = _LINE.findall(text)
    if edits:
        yield from (f"--- {name}\n", f"+++ {name}\n")
    grown = 0
    for hunk in _hunks(_changes(lines, edits)):
        first, stop = max(hunk[0].first - _CONTEXT, 0), min(hunk[-1].stop + _CONTEXT, len(lines))
        body: list[str] = []
        done = first
        for change in hunk:
            old = lines[change.first : change.stop]
            body += _signed(" ", lines[done : change.first]) + _signed("-", old)
            body += _signed("+", _LINE.findall(apply("".join(old), change.edits)))
            done = change.stop
        body += _signed(" ", lines[done:stop])
        length = sum(line[0] != "-" for line in body)
        yield f"@@ -{first + 1},{stop - first} +{first + grown + 1},{length} @@\n"
        yield from body
        grown += length - (stop - first)


def _changes(lines: list[str], edits: Sequence[Edit]) -> list[_Change]:
    starts = [0, *accumulate(map(len, lines[:-1]))]
    changes: list[_Change] = []
    for edit in edits:
        first, stop = bisect_right(starts, edit.start) - 1, bisect_right(starts, edit.end)
        if not changes or first > changes[-1].stop:
            changes.append(_Change(first, stop, []))
        change = changes[-1]
        change.stop = stop
        change.edits.append(
            Edit(edit.start - starts[change.first], edit.end - starts[change.first], edit.text)
        )
    return changes


def _hunks(changes: list[_Change]) -> list[list[_Change]]:
    hunks: list[list[_Change]] = []
    for change in changes:
        if not hunks or change.first - hunks[-1][-1].stop > 2 * _CONTEXT:
            hunks.append([])
        hunks[-1].append(change)
    return hunks


def _signed(sign: str, lines: list[str]) -> list[str]:
    return [
        sign + line + ("" if line.endswith("\n") else "\n\\ No newline at end of file\n") for line in lines
    ]
