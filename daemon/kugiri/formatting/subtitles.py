"""Formatting a file of subtitles, cue by cue."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterator, Sequence
from itertools import accumulate, pairwise

from kugiri.analysis import Edit
from kugiri.documents.prose import Prose
from kugiri.documents.subtitles import Cue, cues
from kugiri.formatting.breaks import SENTENCE_END, breaks
from kugiri.formatting.cues import CUE, LINE, CueLayout
from kugiri.formatting.formatter import Layout
from kugiri.options import Options
from kugiri.steps import Steps
from kugiri.syntax.doc import Doc
from kugiri.text.passages import Passage, may_part
from kugiri.text.protected import Protection
from kugiri.text.spans import inside
from kugiri.text.widths import COLUMN

_LONGEST_CUE = 2000  # characters, which take minutes to say: anything longer is no line of dialogue


def subtitle_edits(
    prose: Prose,
    laid_out: Sequence[tuple[Passage, Layout]],
    docs: Sequence[Doc],
    protection: Protection,
    options: Options,
    morae: Callable[[str], int],
) -> Steps[list[Edit]]:
    """`laid_out` has the commas and stops of each passage, and no linefeeds."""
    text = prose.text
    changes = [
        Edit(passage.start + start, passage.start + end, new)
        for passage, layout in laid_out
        for start, end, new, _ in layout.changes
    ]
    logits: dict[int, float] = {}
    for (passage, _), doc in zip(laid_out, docs, strict=False):
        logits |= {passage.start + at: logit for at, logit in breaks(doc).items()}
        if (
            passage.end < len(text)
            and may_part(text, passage.end)
            and not inside(protection.runs, passage.end)
        ):
            logits[passage.end] = SENTENCE_END * passage.whole
        yield

    limit = options.width * COLUMN if options.width and options.linefeeds else None
    edits: list[Edit] = []
    added = 0
    for cue in cues(prose.source) if laid_out else ():
        edits += cue.renumbered(added)
        if len(cue.match["text"]) > _LONGEST_CUE:
            continue
        span = prose.seen(cue.text)
        first, last = (
            bisect_left(changes, span.start, key=_start),
            bisect_right(changes, span.end, key=_start),
        )
        layout = CueLayout(text, span, changes[first:last], logits, protection.runs)
        if options.spaces:
            layout.use_spaces()
        if limit:
            splits = options.split_cues and cue.may_split and not layout.bilingual
            yield from layout.wrap(limit, options.rewrite, splits)
        found = layout.edits()
        cuts = [edit.end for edit in found if CUE in edit.text]
        spoken = [morae(text[start:end]) for start, end in pairwise([span.start, *cuts, span.end]) if cuts]
        edits += _in_source(prose, cue, found, _shared(*cue.times, spoken), added)
        added += len(cuts)
        yield
    return edits


def _shared(start: int, end: int, morae: list[int]) -> list[int]:
    """When each part ends, in whole hundredths of a second, which is all that ASS can write."""
    said = [*accumulate(max(count, 1) for count in morae)]
    return [*(round(start + (end - start) * count // said[-1], -1) for count in said[:-1]), end]


def _in_source(prose: Prose, cue: Cue, edits: list[Edit], ends: list[int], added: int) -> Iterator[Edit]:
    """Characters are deleted one by one, so that the tags between them stay."""
    if len(ends) > 1:
        yield cue.ending(ends[0])
    parts = enumerate(pairwise(ends), added + 1)
    for edit in edits:
        yield from (Edit(*prose.character(at), "") for at in range(edit.start, edit.end))
        place = prose.span(edit.end, edit.end).end
        new = edit.text.replace(LINE, cue.linefeed)
        if CUE in new:
            number, times = next(parts)
            new = new.replace(CUE, cue.continued(place, *times, number))
        if new:
            yield Edit(place, place, new)


def _start(edit: Edit) -> int:
    return edit.start
