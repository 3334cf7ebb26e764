"""Formatting a file of subtitles, cue by cue."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Mapping, Sequence
from itertools import accumulate, pairwise

from kugiri.analysis import Edit
from kugiri.documents.prose import Prose
from kugiri.documents.subtitles import TICK, Cue, cues
from kugiri.formatting.breaks import SENTENCE_END, breaks
from kugiri.formatting.cues import CUE, LINE, CueLayout
from kugiri.formatting.draft import Draft
from kugiri.formatting.formatter import Layout
from kugiri.options import Options
from kugiri.steps import Steps
from kugiri.syntax.doc import Doc
from kugiri.syntax.tokens import Word
from kugiri.text.passages import Passage, may_part
from kugiri.text.spans import inside
from kugiri.text.widths import COLUMN

_MORA = re.compile(r"[^\W_ァィゥェォャュョヮ]")
_SECOND_MORA = re.compile(r"[\d一-鿿]")  # what the dictionary cannot pronounce has about two a character


def subtitle_edits(
    draft: Draft, laid_out: Sequence[tuple[Passage, Layout]], options: Options
) -> Steps[list[Edit]]:
    """`laid_out` has the commas and stops of each passage, and no linefeeds."""
    prose = draft.prose
    changes = [
        Edit(passage.start + start, passage.start + end, new)
        for passage, layout in laid_out
        for start, end, new, _ in layout.changes
    ]
    logits: dict[int, float] = {}
    words: dict[int, Word] = {}  # by their offsets
    for passage, doc in zip(draft.passages, draft.docs, strict=True):
        logits |= _breaks(draft, passage, doc)
        words |= {passage.start + it.start: it.word for sentence in doc.sentences for it in sentence.tokens}
        yield

    limit = options.width * COLUMN if options.width and options.linefeeds else None
    edits: list[Edit] = []
    added = 0
    for cue in cues(prose.source) if laid_out else ():
        edits += cue.renumbered(added)
        if not cue.is_spoken:
            continue
        start, end = span = prose.seen(cue.text)
        own = changes[bisect_left(changes, start, key=_start) : bisect_right(changes, end, key=_start)]
        layout = CueLayout(prose.text, span, own, logits, draft.protection.runs)
        if options.spaces:
            layout.use_spaces()
        if limit:
            yield from layout.wrap(limit, options.rewrite, options.split_cues and cue.may_split(end - start))
        found = layout.edits()
        cuts = [edit.end for edit in found if CUE in edit.text]
        spoken = [_morae(words, range(*part)) for part in pairwise([start, *cuts, end]) if cuts]
        edits += _in_source(prose, cue, found, _shared(*cue.times, spoken) if cuts else [], added)
        added += len(cuts)
        yield
    return edits


def _breaks(draft: Draft, passage: Passage, doc: Doc) -> dict[int, float]:
    """In a passage and at its end, with offsets in the draft."""
    found = {passage.start + at: logit for at, logit in breaks(doc).items()}
    end, (runs, unbroken, _) = passage.end, draft.protection
    if (
        end < len(draft.text)
        and may_part(draft.text, end)
        and not (inside(runs, end) or inside(unbroken, end))
    ):
        found[end] = SENTENCE_END * passage.whole
    return found


def _morae(words: Mapping[int, Word], offsets: range) -> int:
    said = "".join(word.pronunciation or word.surface for at in offsets if (word := words.get(at)))
    return len(_MORA.findall(said)) + len(_SECOND_MORA.findall(said))


def _shared(start: int, end: int, morae: list[int]) -> list[int]:
    """When each part ends, after a whole number of ticks, and at least one."""
    said = [*accumulate(max(count, 1) for count in morae)]
    spare = (end - start) // TICK - len(said)
    ticks = (parts + round(spare * count / said[-1]) for parts, count in enumerate(said[:-1], 1))
    return [*(start + TICK * each for each in ticks), end]


def _in_source(prose: Prose, cue: Cue, edits: list[Edit], ends: list[int], added: int) -> Iterator[Edit]:
    """Characters are deleted one by one, so that the tags between them stay."""
    if ends:
        yield cue.ending(ends[0])
    parts = enumerate(pairwise(ends), added + 1)
    for edit in edits:
        # The linefeed before a speaker's dash is shown as two characters.
        yield from (
            Edit(*span, "") for span in dict.fromkeys(map(prose.character, range(edit.start, edit.end)))
        )
        place = prose.span(edit.end, edit.end).end
        new = edit.text.replace(LINE, cue.linefeed)
        if CUE in new:
            number, times = next(parts)
            new = new.replace(CUE, cue.continued(place, *times, number))
        if new:
            yield Edit(place, place, new)


def _start(edit: Edit) -> int:
    return edit.start
