"""Passages: the unit of work and of the cache. They tile a text, and are cut by rule alone."""

import re
import zlib
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from kugiri.text.atoms import atoms
from kugiri.text.kinsoku import may_break
from kugiri.text.marks import MARKS, unmarked
from kugiri.text.protected import protect
from kugiri.text.spans import Span, inside
from kugiri.text.stops import stops

CAP = 300  # characters, not counting commas and linefeeds

_UNMARKED = re.compile(f"[^{MARKS}]")
# Kana, then a kanji or katakana, most often starts a bunsetsu; after ます or です it may start a sentence.
_SEAM = re.compile(
    r"(?:(ま[すせ]ん?|です|[まで]した)|(?![おごみ])[あ-ん])(?=[アイウエオ-ヂツ-モヤユヨ-ロワ一-鿿])"
)


class Passage(NamedTuple):
    start: int
    text: str
    whole: bool  # it ends where a sentence does, and not at the cap

    @property
    def end(self) -> int:
        return self.start + len(self.text)


def passages(text: str, runs: Sequence[Span] | None = None) -> list[Passage]:
    """`runs` are the text's protected runs, where the caller has them at hand."""
    if runs is None:
        runs = protect(text).runs
    found = []
    for start, end in pairwise([0, *stops(text, runs), len(text)]):
        if end - start > CAP:
            for cut in _cuts(text, start, end, runs):
                found.append(Passage(start, text[start:cut], False))
                start = cut
        found.append(Passage(start, text[start:end], True))
    return found


def may_part(text: str, at: int) -> bool:
    """Whether a linefeed may stand at an offset that no analysis has looked at."""
    start = max(at - 32, 0)
    return may_break(text, at, at) and not inside(atoms(text[start : at + 32]), at - start)


def _cuts(text: str, start: int, end: int, runs: Sequence[Span]) -> Iterator[int]:
    """Cuts at the seam whose surroundings hash highest, so that an edit moves only the cuts near it."""
    bare = unmarked(text[start:end])
    places: Sequence[int] = range(start, end)
    if len(bare) < len(places):
        places = [match.start() for match in _UNMARKED.finditer(text, start, end)]
    seams = [
        (
            seam.end(),
            seam[1] is not None,
            zlib.crc32(bare[seam.start() : seam.end() + 6].encode(errors="replace")),
        )
        for seam in _SEAM.finditer(bare)
        if not inside(runs, places[seam.end()])
    ]
    done = 0
    while len(bare) - done > CAP:
        near = seams[bisect_left(seams, (done + CAP // 3,)) : bisect_right(seams, (done + CAP,))]
        if near:
            done = max(near, key=lambda seam: seam[1:])[0]
        else:
            last = range(done + CAP, done + CAP - 16, -1)
            done = next((at for at in last if may_part(bare, at) and not inside(runs, places[at])), last[0])
        yield places[done]
