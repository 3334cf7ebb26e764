"""Hints in two steps: notes on each passage, which can be cached, then a choice over the whole draft."""

import re
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass

from kugiri.analysis import KINDS
from kugiri.hints import breath, clutter, endings, homophones, peaks, praise
from kugiri.hints.courtesies import Courtesy, courtesy
from kugiri.hints.hint import GLARING, Hint
from kugiri.hints.line import Line
from kugiri.impressiveness.scorer import Impression
from kugiri.options import Options, Style
from kugiri.syntax.doc import Doc
from kugiri.text.kinsoku import ITEM
from kugiri.text.scripts import is_japanese
from kugiri.text.spans import Span

_SUITED: dict[Style, frozenset[str]] = {
    "speech": frozenset(KINDS),
    "article": frozenset(KINDS) - {"flat_close", "flat_passage", "homophone"},
    "post": frozenset({"quotable", "rhetoric", "no_chain", "padding"}),
}
_CLUTTER = (clutter.no_chain, clutter.padding)
_CHECKS = (breath.long_sentence, breath.distant_subject, *_CLUTTER)
_ITEM = re.compile(f"{ITEM}|[>|]")  # or a quotation or a table row, in Markdown
_CUSTOMARY = {"padding": 2, "no_chain": 4}  # how many させていただく and の a greeting may have
_SENTENCES_PER_ADVICE = 4
_MOURNING_REACH = 2  # sentences either side of a condolence

Placed = tuple[int, Hint]  # a hint with offsets in its passage, and the number of its sentence in the draft


@dataclass(frozen=True, slots=True)
class Note:
    """What is known of a sentence before the rest of the draft is."""

    courtesy: Courtesy
    faults: tuple[Hint, ...]
    ending: endings.Ending | None
    humble: Span | None
    homophones: tuple[homophones.Use, ...]
    peak: peaks.Peak | None
    gem: praise.Gem | None


Notes = tuple[Note, ...]


def _note(line: Line, impression: Impression, style: Style) -> Note:
    brief = style == "post"  # it gets few kinds of hint, and is not searched for the others
    custom = courtesy(line.own)
    faults = tuple([hint for check in (_CLUTTER if brief else _CHECKS) if (hint := check(line))])
    gem = None if custom else praise.gem(line, impression)
    peak = None if brief else peaks.peak(line, impression, gem is not None)
    ending = None if brief or _ITEM.match(line.passage, line.sentence.start) else endings.ending(line)
    if custom:
        faults = tuple(hint for hint in faults if hint.count > _CUSTOMARY.get(hint.kind, hint.count))
        # A greeting shows that the draft is polite, but its own ending is never at fault.
        return Note(custom, faults, ending and ending._replace(tail="", firm=False), None, (), peak, None)
    humble = None if any(hint.kind == "padding" for hint in faults) else clutter.humble(line)
    return Note("", faults, ending, humble, () if brief else homophones.uses(line), peak, gem)


def review(doc: Doc, impressions: Sequence[Impression], options: Options) -> Notes:
    """What there is to say of one passage, whatever the rest of the draft."""
    return tuple(
        _note(Line(doc.text, sentence), impression, options.style)
        for sentence, impression in zip(doc.sentences, impressions, strict=True)
        if is_japanese(doc.text[sentence.start : sentence.end])
    )


def _mourning(notes: Sequence[Note]) -> Collection[int]:
    """The sentences around a condolence; all of them, if the draft is one."""
    found = [index for index, note in enumerate(notes) if note.courtesy == "condolence"]
    if found and (found[-1] >= len(notes) - 2 or 8 * len(found) >= len(notes)):
        return range(len(notes))
    return {near for index in found for near in range(index - _MOURNING_REACH, index + _MOURNING_REACH + 1)}


def _advice(notes: Sequence[Note], kinds: Collection[str]) -> list[Placed]:
    found = [(index, hint) for index, note in enumerate(notes) for hint in note.faults]
    if "padding" in kinds:
        found += clutter.humility([note.humble for note in notes])
    last_words = [note.ending for note in notes]
    if "repeated_ending" in kinds:
        padded = "padding" in kinds  # させていただきます three times running is told once, as padding
        for index, hint in endings.repeated(last_words):
            refrain = sum(note.gem is not None for note in notes[index - 2 : index + 1]) > 1
            if not refrain and not (padded and "せて" in hint.words[0]):
                found.append((index, hint))
    if "mixed_register" in kinds:
        found += endings.mixed(last_words)
    if "homophone" in kinds:
        found += homophones.confusable([note.homophones for note in notes])
    if "flat_close" in kinds or "flat_passage" in kinds:
        spoken = [index for index, note in enumerate(notes) if not note.courtesy]
        # Mend a sentence before adorning it.
        faulty = {index for index, hint in found if hint.kind in kinds}
        found += (
            it for it in peaks.flat([note.peak for note in notes if note.peak], spoken) if it[0] not in faulty
        )
    mourning = _mourning(notes)
    return [(index, hint) for index, hint in found if hint.kind in kinds and index not in mourning]


def _ranked(advice: Iterable[Placed], sentences: int) -> list[Placed]:
    """The weightiest of each kind, then the rest, on at most a quarter of the sentences.

    A draft too short for that still hears once of each kind of glaring fault.
    """
    leaders: dict[str, Placed] = {}
    others = []
    for placed in sorted(advice, key=lambda placed: -placed[1].weight):
        if leaders.setdefault(placed[1].kind, placed) is not placed:
            others.append(placed)
    room = max(1, sentences // _SENTENCES_PER_ADVICE)
    advised = {index for index, hint in leaders.values() if hint.weight >= GLARING}
    chosen = []
    for placed in (*leaders.values(), *others):
        if len(advised) < room or placed[0] in advised:
            advised.add(placed[0])
            chosen.append(placed)
    return chosen


def advise(passages: Sequence[tuple[int, Notes]], options: Options) -> list[Hint]:
    """The draft's advice and then its praise, the most useful first, with offsets in the whole text."""
    kinds = _SUITED[options.style].difference(options.muted_hints)
    notes = [note for _, passage in passages for note in passage]
    offsets = [offset for offset, passage in passages for _ in passage]
    chosen = _ranked(_advice(notes, kinds), len(notes))
    chosen += (it for it in praise.praise([note.gem for note in notes], options.style) if it[1].kind in kinds)
    return [hint.shifted(offsets[index]) for index, hint in chosen]
