"""Stretches of a text."""

import re
import sys
from bisect import bisect_left
from collections.abc import Iterable, Sequence
from typing import NamedTuple


class Span(NamedTuple):
    start: int
    end: int


def past(pattern: re.Pattern[str], text: str, at: int, limit: int = sys.maxsize) -> int:
    """The end of what the pattern matches at an offset, or that offset if it matches nothing."""
    match = pattern.match(text, at, limit)
    return match.end() if match else at


def merged(spans: Iterable[Span]) -> list[Span]:
    """The spans in order, with those that overlap made one. Spans that only touch stay apart."""
    result: list[Span] = []
    for span in sorted(spans):
        if result and span.start < result[-1].end:
            result[-1] = Span(result[-1].start, max(span.end, result[-1].end))
        else:
            result.append(span)
    return result


def inside(spans: Sequence[Span], at: int) -> bool:
    """Whether an offset lies strictly inside one of the merged spans."""
    index = bisect_left(spans, (at,))
    return index > 0 and at < spans[index - 1].end


def within(spans: Sequence[Span], start: int, end: int) -> tuple[Span, ...]:
    """The merged spans that reach into start..end, counted from `start` and cut one past either edge."""
    near = spans[max(bisect_left(spans, (start,)) - 1, 0) : bisect_left(spans, (end,))]
    return tuple(Span(max(a - start, -1), min(b, end + 1) - start) for a, b in near if b > start)
