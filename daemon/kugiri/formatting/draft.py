"""The rules that look at a whole draft: linefeeds between sentences, and a network's length limit."""

from collections.abc import Iterator, Sequence
from itertools import compress
from operator import itemgetter

from msgspec import Struct

from kugiri.analysis import Edit, Length, apply
from kugiri.documents.prose import Prose
from kugiri.formatting.formatter import Layout
from kugiri.formatting.gaps import POST_WIDTH
from kugiri.formatting.habits import Habits
from kugiri.formatting.revision import joined
from kugiri.options import Network, Options
from kugiri.syntax.doc import Doc
from kugiri.text import networks
from kugiri.text.kinsoku import may_take_comma
from kugiri.text.passages import Passage, may_part
from kugiri.text.protected import Protection, protect
from kugiri.text.scripts import is_japanese
from kugiri.text.spans import inside
from kugiri.text.widths import COLUMN, fits

_JOINT_GAIN = 1.0
_RUN_ON_WIDTH = 20 * COLUMN  # in a longer line, a reader stumbles over a sentence end that nothing marks

_DraftChange = tuple[int, int, str, float]  # a Change, with offsets in the draft


class Draft(Struct, gc=False):
    """A whole text, parsed."""

    prose: Prose
    text: str  # as it is analysed: of the same length as the prose, with the usual kanji and marks
    protection: Protection
    passages: list[Passage]
    docs: list[Doc]


def assemble(
    draft: Draft,
    laid_out: Sequence[tuple[Passage, Layout]],
    options: Options,
    habits: Habits,
) -> tuple[list[Edit], Length | None]:
    """The edits of the source, and its length on the network after them."""
    prose = draft.prose
    changes = [
        (start + passage.start, end + passage.start, new, gain)
        for passage, layout in laid_out
        for start, end, new, gain in layout.changes
    ]
    if options.linefeeds:
        joints = _crowded_joints(draft.text, laid_out, draft.protection, options)
        changes += ((at, at, habits.linefeed, _JOINT_GAIN) for at in joints)
        changes.sort(key=itemgetter(0))
    text = prose.source
    if options.rewrite or prose.text != text:
        changes = [
            (edit.start, edit.end, new, gain)
            for start, end, new, gain in changes
            if (edit := prose.edit(Edit(start, end, new)))
        ]
    edits = _edits(changes)
    network = options.network
    if not network:
        return edits, None
    kept = changes
    count, within_limits = networks.measure(apply(text, edits), network)
    if not within_limits and (kept := _affordable(text, changes, network)) != changes:
        edits = _edits(kept)
        count = networks.length(apply(text, edits), network)
    return edits, Length(count, networks.limit(network), kept != changes)


def _crowded_joints(
    text: str, laid_out: Sequence[tuple[Passage, Layout]], protection: Protection, options: Options
) -> Iterator[int]:
    """The places between two sentences that share a line too long to be left as it is."""
    joints: list[tuple[int, int]] = []  # the offset in the text, and in the pieces
    pieces: list[str] = []
    length = 0
    for passage, layout in laid_out:
        for joint, piece in zip((*layout.joints, None), layout.pieces, strict=True):
            pieces.append(piece)
            length += len(piece)
            if joint is not None:
                joints.append((passage.start + joint, length))
            elif _may_follow(text, passage, protection, options):
                joints.append((passage.end, length))

    flat = "".join(pieces).replace("\r", "\n") + "\n"
    limit = options.width * COLUMN if options.width else POST_WIDTH
    line_end, crowded, runs_on = 0, False, False
    for at, flat_at in joints:
        if flat_at > line_end:
            line_start = flat.rfind("\n", 0, flat_at) + 1
            line_end = flat.index("\n", flat_at)
            line = flat[line_start:line_end].rstrip()
            if protection.entities and not options.width:
                line = _words(line)
            crowded = is_japanese(line) and not fits(line, limit)
            runs_on = not options.width and not fits(line, _RUN_ON_WIDTH)
        if crowded or (runs_on and may_take_comma(text, at, at)):  # that is, nothing marks the end
            yield at


def _words(line: str) -> str:
    """Links and tags make a line longer, but no harder to read."""
    return apply(line, (Edit(start, end, "") for start, end in protect(line).entities)).strip()


def _may_follow(text: str, passage: Passage, protection: Protection, options: Options) -> bool:
    """Whether a linefeed may be put after a passage."""
    end = passage.end
    if end == len(text) or text[end - 1] in "\r\n" or inside(protection.unbroken, end):
        return False
    return passage.whole or bool(options.width and may_part(text, end) and not inside(protection.runs, end))


def affordable_edits(text: str, edits: list[Edit], network: Network | None) -> list[Edit]:
    """The first of some edits, as far as the limit has room for them."""
    if not (network and edits):
        return edits
    return [*compress(edits, networks.affordable(text, [edit.text for edit in edits], network))]


def _affordable(text: str, changes: list[_DraftChange], network: Network) -> list[_DraftChange]:
    """The deletions, and as many of the most useful insertions as the limit has room for."""
    shortened = apply(text, (Edit(start, end, "") for start, end, new, _ in changes if not new))
    ranked = sorted((change for change in changes if change[2]), key=itemgetter(3), reverse=True)
    fitting = networks.affordable(shortened, [change[2] for change in ranked], network)
    dropped = {change for change, fit in zip(ranked, fitting, strict=True) if not fit}
    return [change for change in changes if change not in dropped]


def _edits(changes: list[_DraftChange]) -> list[Edit]:
    return joined(Edit(start, end, new) for start, end, new, _ in changes)
