"""The speaker's own readings, which outrank ours."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import accumulate

from kugiri.furigana.pieces import Piece
from kugiri.text.marks import unmarked


@dataclass(frozen=True, slots=True)
class Correction:
    """`text` is read `reading` where it follows `before` and precedes `after`, commas and linefeeds aside."""

    text: str
    reading: str
    before: str = ""
    after: str = ""


def corrected(pieces: Sequence[Piece], corrections: Iterable[Correction]) -> list[Piece]:
    """A correction takes whole pieces, so one for 東 leaves 東京 alone. The most particular one wins."""
    text = "".join(piece.text for piece in pieces)
    fitting = sorted(
        (each for each in corrections if each.text and each.text in text),
        key=lambda each: (-len(each.text), -len(each.before + each.after)),
    )
    edges = [0, *accumulate(len(piece.text) for piece in pieces)]
    ends = set(edges)
    result = []
    done = 0
    for start, piece in zip(edges, pieces, strict=False):
        if start >= done:
            own = next(
                (each for each in fitting if start + len(each.text) in ends and _fits(each, text, start)),
                None,
            )
            result.append(Piece.of(own.text, own.reading, "own") if own else piece)
            done = start + len(result[-1].text)
    return result


def _fits(correction: Correction, text: str, start: int) -> bool:
    return (
        text.startswith(correction.text, start)
        and unmarked(text[:start]).endswith(correction.before)
        and unmarked(text[start + len(correction.text) :]).startswith(correction.after)
    )
