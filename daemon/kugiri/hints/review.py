"""Hints in two steps: notes on each passage, which can be cached, then a choice over the whole draft."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from kugiri import analysis
from kugiri.analysis import KINDS
from kugiri.hints import endings, matcher, praise
from kugiri.hints.courtesies import Courtesy, courtesy
from kugiri.hints.hint import GLARING, MISTAKE, Hint, Placed
from kugiri.hints.kinds import comma, flat, grammar, hedge, homophone, jargon, number, padding
from kugiri.hints.kinds.distant_subject import distant_subject
from kugiri.hints.kinds.long_sentence import long_sentence
from kugiri.hints.kinds.mixed_register import mixed_registers
from kugiri.hints.kinds.no_chain import no_chain
from kugiri.hints.kinds.repeated_ending import repeated_endings
from kugiri.hints.lexicon import word_set
from kugiri.hints.utterance import Utterance
from kugiri.impressiveness.scorer import Impression
from kugiri.options import Occasion, Options, Style
from kugiri.syntax.doc import Doc
from kugiri.text.kinsoku import is_item
from kugiri.text.scripts import is_japanese

_FOR_THE_EAR = {"flat_close", "flat_passage", "homophone", "cliche", "jargon", "apology", "filler", "number"}
_SUITED: dict[Style, frozenset[str]] = {
    "speech": frozenset(KINDS),
    "article": frozenset(KINDS) - _FOR_THE_EAR,
    "post": frozenset({"quotable", "rhetoric", "no_chain", "padding", "comma", "taboo"}),
}
# The kinds that are no more than their lexicons, with the weight of each.
_LISTED = {
    "taboo": MISTAKE + 1,
    "insensitive": MISTAKE + 0.5,
    "keigo": MISTAKE,
    "misuse": MISTAKE,
    "redundancy": MISTAKE - 0.5,
    "filler": GLARING + 0.3,
    "apology": GLARING + 0.2,
    "cliche": GLARING,
}
# Matters of style, which are not raised in a condolence.
_POLISH = word_set("""
flat_close flat_passage long_sentence distant_subject repeated_ending mixed_register no_chain padding
homophone
""")
_HURTFUL = ("taboo", "insensitive")  # which the cap never hides
_FOOTNOTE = re.compile(r"[ \t]*(?:\[\^[^\]]+\]:|[（(]?注[0-9０-９]*[）):：])")
_SENTENCES_PER_ADVICE = 4
_REFRAIN = 70.0  # lines that score so well share their ending on purpose
_MOURNING_REACH = 2  # sentences either side of a condolence


@dataclass(frozen=True, slots=True)
class Note:
    """What is known of a sentence before the rest of the draft is."""

    courtesy: Courtesy
    faults: tuple[Hint, ...]
    commas: comma.Spelling
    humble: Hint | None
    quotable: praise.QuotableLine | None
    ending: endings.Ending | None = None
    terms: tuple[jargon.Jargon, ...] = ()
    homophones: tuple[homophone.Use, ...] = ()
    tone: flat.Tone | None = None
    score: float = 0.0


Notes = tuple[Note, ...]


class Advice(NamedTuple):
    hints: list[analysis.Hint]  # the advice within the cap and then the praise, the most useful first
    more_hints: list[analysis.Hint]  # the rest of the advice


def _ending(said: Utterance, formula: Courtesy) -> endings.Ending | None:
    text, start = said.passage, said.sentence.start
    past_bullet = min(start + len("(10)"), said.sentence.end)
    if is_item(text, past_bullet) or _FOOTNOTE.match(text, text.rfind("\n", 0, start) + 1):
        return None
    found = endings.ending(said)
    # A greeting shows that the draft is polite, but its own ending is never at fault.
    return found._replace(tail="", firm=False) if found and formula else found


def _note(said: Utterance, impression: Impression, options: Options) -> Note:
    is_post = options.style == "post"  # it gets few kinds of hint, and is not searched for the others
    formula = courtesy(said.own)
    padded = padding.padding(said, bool(formula))
    humble = None if formula or padded else padding.first_humble(said)
    commas = comma.commas(said)
    spelling = comma.spelling(said, commas)
    faults = [no_chain(said, bool(formula)), padded, *comma.faults(said, commas, options.style)]
    listed = defaultdict(list)
    for match in () if is_post and not options.occasion else matcher.matches(said, options.occasion):
        listed[match.rule.kind].append(match)
        if weight := _LISTED.get(match.rule.kind):
            faults.append(matcher.hint(said, match, weight))
    quotable = None if formula or listed["cliche"] else praise.quotable_line(said, impression)
    if is_post:
        return Note(formula, tuple(filter(None, faults)), spelling, humble, quotable)
    faults += grammar.slips(said, listed["grammar"], formal=options.occasion is not None)
    faults += number.numbers(said)
    faults.append(hedge.stacked(said, listed["hedge"]))
    if not formula:
        faults += (long_sentence(said), distant_subject(said))
    return Note(
        formula,
        tuple(filter(None, faults)),
        spelling,
        humble,
        quotable,
        _ending(said, formula),
        tuple(jargon.terms(said, listed["jargon"])),
        () if formula else homophone.uses(said),
        flat.tone(said, impression, quotable is not None),
        impression.score,
    )


def review(doc: Doc, impressions: Sequence[Impression], options: Options) -> Notes:
    """What there is to say of one passage, whatever the rest of the draft."""
    return tuple(
        _note(Utterance(doc, sentence), impression, options)
        for sentence, impression in zip(doc.sentences, impressions, strict=True)
        if is_japanese(doc.text[sentence.start : sentence.end])
    )


def _mourning(notes: Sequence[Note]) -> Collection[int]:
    """The sentences around a condolence; all of them, if the draft is one."""
    found = [index for index, note in enumerate(notes) if note.courtesy == "condolence"]
    if found and (found[-1] >= len(notes) - 2 or 8 * len(found) >= len(notes)):
        return range(len(notes))
    return {near for index in found for near in range(index - _MOURNING_REACH, index + _MOURNING_REACH + 1)}


def _repeats(notes: Sequence[Note], padding_is_told: bool) -> Iterator[Placed]:
    for index, hint in repeated_endings([note.ending for note in notes]):
        three = notes[index - 2 : index + 1]
        refrain = sum(note.score >= _REFRAIN for note in three) > 1
        # させていただきます three times running is told once, as padding.
        if not refrain and not (padding_is_told and all(note.humble for note in three)):
            yield index, hint


def _advice(
    notes: Sequence[Note], offsets: Sequence[int], kinds: Collection[str], occasion: Occasion | None
) -> list[Placed]:
    found = [(index, hint) for index, note in enumerate(notes) for hint in note.faults]
    found += padding.humble_runs([note.humble for note in notes])
    found += comma.mixed([note.commas for note in notes], offsets)
    found += _repeats(notes, "padding" in kinds)
    found += mixed_registers([note.ending for note in notes])
    found += jargon.unexplained([note.terms for note in notes])
    found += homophone.confusable([note.homophones for note in notes])
    if "flat_close" in kinds or "flat_passage" in kinds:
        spoken = [index for index, note in enumerate(notes) if not note.courtesy]
        # Mend a sentence before adorning it.
        faulty = {index for index, hint in found if hint.kind in kinds}
        tones = [note.tone for note in notes if note.tone]
        found += (placed for placed in flat.flat_places(tones, spoken, occasion) if placed[0] not in faulty)
    mourning = _mourning(notes)
    return [
        (index, hint)
        for index, hint in found
        if hint.kind in kinds and not (hint.kind in _POLISH and index in mourning)
    ]


def _capped(advice: Iterable[Placed], sentences: int) -> tuple[list[Placed], list[Placed]]:
    """The weightiest of each kind, then the others, on at most a quarter of the sentences; and what is left.

    A draft too short for that still hears of every hurtful word, and once of each kind of glaring fault.
    """
    leaders: list[Placed] = []
    others: list[Placed] = []
    kinds = set()
    for placed in sorted(advice, key=lambda placed: -placed[1].weight):
        kind = placed[1].kind
        (others if kind in kinds and kind not in _HURTFUL else leaders).append(placed)
        kinds.add(kind)
    room = max(1, sentences // _SENTENCES_PER_ADVICE)
    advised = {index for index, hint in leaders if hint.weight >= GLARING}
    chosen, left = [], []
    for placed in (*leaders, *others):
        if len(advised) < room or placed[0] in advised:
            advised.add(placed[0])
            chosen.append(placed)
        else:
            left.append(placed)
    return chosen, left


def advise(passages: Sequence[tuple[int, Notes]], options: Options) -> Advice:
    """The draft's hints, with offsets in the whole text."""
    kinds = _SUITED[options.style].difference(options.muted_hints)
    notes = [note for _, passage in passages for note in passage]
    offsets = [offset for offset, passage in passages for _ in passage]
    chosen, left = _capped(_advice(notes, offsets, kinds, options.occasion), len(notes))
    chosen += (
        it for it in praise.praise([note.quotable for note in notes], options.style) if it[1].kind in kinds
    )
    return Advice(
        *([hint.in_draft(offsets[index], options.locale) for index, hint in part] for part in (chosen, left))
    )
