"""Joining lines, full stops and `rewrite` change how a text is read, so they take more than one pass."""

from collections.abc import Callable

from msgspec.structs import replace

from kugiri.analysis import Edit, Length
from kugiri.formatting.draft import Draft, affordable_edits
from kugiri.formatting.habits import habits
from kugiri.formatting.revision import Revision
from kugiri.formatting.rewriting import hard_wraps
from kugiri.formatting.stops import full_stops
from kugiri.options import Options
from kugiri.steps import Steps, aside


def settled(
    source: str,
    options: Options,
    read: Callable[[str], Steps[Draft]],
    marks: Callable[[str], Steps[tuple[list[Edit], Length | None]]],
) -> Steps[tuple[Revision, Length | None]]:
    """Goes on until nothing new comes of it. `marks` places the commas and linefeeds of one pass."""
    revision, trimmed = Revision(source), False
    seen = set()
    while True:
        seen.add(revision.text)
        while options.stops or _unwraps(options):
            wanted = yield from _sentence_edits((yield from read(revision.text)), options)
            edits = affordable_edits(revision.text, wanted, options.network)
            trimmed = edits != wanted
            if not edits:
                break
            revision = revision.then(edits)
        edits, length = yield from marks(revision.text)
        revision = revision.then(edits)
        # Should rewriting ever go round in a circle, a second pass comes back to the same text.
        if not _moves_marks(options) or revision.text in seen:
            return revision, length and replace(length, trimmed=length.trimmed or trimmed)


def _moves_marks(options: Options) -> bool:
    return options.rewrite or options.kind == "subtitles"  # a cue that does not fit is broken anew


def _unwraps(options: Options) -> bool:
    return options.rewrite and options.style == "article"


def _sentence_edits(draft: Draft, options: Options) -> Steps[list[Edit]]:
    """Those that join hard-wrapped lines; and once there are none, the full stops."""
    found: list[Edit] = []
    if _unwraps(options):
        found = yield from aside(draft.text, lambda: [*hard_wraps(draft.text, draft.protection)])
    if options.stops and not found:
        usual = habits(draft.prose)
        for passage, doc in zip(draft.passages, draft.docs, strict=True):
            found += full_stops(draft.text, passage, doc, usual, options.kind == "subtitles")
            yield
    # Markup may hide a stop from the next pass, which would then ask for it again, without end.
    source, edits = draft.prose.source, filter(None, map(draft.prose.edit, found))
    return [it for it in edits if not (it.text and it.text in source[max(it.start - 1, 0) : it.end + 1])]
