"""From a text to its analysis: passage by passage through the cache, then the rules of the whole draft."""

from collections.abc import Callable, Sequence
from functools import cache, cached_property, partial
from pathlib import Path
from typing import TypeVar

from msgspec import Struct
from msgspec.structs import replace

from kugiri.analysis import Analysis, Edit, Figure, Highlight, Length, Sentence, Span, apply
from kugiri.documents import kinds
from kugiri.documents.prose import Prose
from kugiri.formatting import linefeeds
from kugiri.formatting.commas import encoded_commas
from kugiri.formatting.draft import Draft, assemble
from kugiri.formatting.formatter import Formatter, Layout
from kugiri.formatting.habits import Habits, habits
from kugiri.formatting.maxent import MaxEnt
from kugiri.formatting.parts import parts
from kugiri.formatting.passes import settled
from kugiri.formatting.revision import Revision
from kugiri.formatting.subtitles import subtitle_edits
from kugiri.hints.review import Advice, Notes, advise, review
from kugiri.impressiveness.scorer import Impression, Scorer
from kugiri.models import weights
from kugiri.options import Method, Options
from kugiri.steps import Steps, aside, batches, finish, on_two_threads
from kugiri.syntax.doc import Doc
from kugiri.syntax.parser import Parser
from kugiri.text import networks, spans
from kugiri.text.cache import Cache
from kugiri.text.marks import usual_marks
from kugiri.text.passages import CAP, Passage, passages
from kugiri.text.protected import Protection, occurrences, protect
from kugiri.text.scripts import is_japanese, usual_kanji

_CACHED_CHARACTERS = 260_000  # room for the longest draft that the API takes
_ENTRY_OVERHEAD = 15  # what a passage costs however short it is, in characters
_RESULTS_KEPT = 8  # for each passage
_DEFAULTS = Options()

K = TypeVar("K")
T = TypeVar("T")
_Key = tuple[str, Protection]


class _Entry(Struct, gc=False):
    """A passage's Doc, and what has been made of it so far."""

    doc: Doc
    layouts: dict[tuple[Options, Habits], Layout] = {}
    impressions: list[Impression] | None = None
    notes: dict[Options, Notes] = {}


class _Draft(Draft, gc=False):
    entries: list[_Entry]  # for each passage


class Engine:
    """Holds the models, which load on first use, and the cache. Not thread-safe.

    With `personal`, scores follow what the user has taught with `kugiri teach`, even while it runs.
    """

    def __init__(self, *, personal: bool = False, models: Path = weights.SHIPPED) -> None:
        self._models = models
        self._formatter = cache(self._load_formatter)
        self._current_scorer: Callable[[], Scorer] = cache(partial(Scorer.load, models))
        if personal:
            from kugiri.impressiveness.teaching.personal import PersonalScorer

            self._current_scorer = PersonalScorer()
        self._scorer: Scorer | None = None
        self._cache: Cache[_Entry] = Cache(_CACHED_CHARACTERS)

    @cached_property
    def parser(self) -> Parser:
        return Parser(self._models)

    def format(self, text: str, options: Options = _DEFAULTS) -> str:
        return apply(text, self.edits(text, options))

    def edits(self, text: str, options: Options = _DEFAULTS) -> list[Edit]:
        """Those of `analyze`, without the cost of scores and hints."""
        return finish(self._settled(finish(self._read(text, options)), options))[0].edits

    def score(self, text: str) -> float:
        scorer = self._fresh_scorer()
        sentences = (sentence for _, doc in self.parse(text) for sentence in doc.sentences)
        return max((scorer.score(sentence, explain=False).score for sentence in sentences), default=0.0)

    def analyze(self, text: str, options: Options = _DEFAULTS) -> Analysis:
        return finish(self.steps(text, options))

    def parse(self, text: str) -> list[tuple[int, Doc]]:
        """Each passage's offset in the text, and the analysis of its prose."""
        draft = finish(self._read(text, _DEFAULTS))
        starts = (draft.prose.span(passage.start, passage.end).start for passage in draft.passages)
        return [*zip(starts, draft.docs, strict=True)]

    def steps(self, text: str, options: Options = _DEFAULTS) -> Steps[Analysis]:
        """`analyze`, a step at a time."""
        scorer = self._fresh_scorer()
        draft = yield from self._read(text, options)
        revision, length = yield from self._settled(draft, options)
        sentences, highlights = yield from _scores(draft, scorer)
        hints, more_hints = yield from _hints(draft, scorer, options)
        score = max((sentence.score for sentence in sentences), default=0.0)
        runs = [Span(max(start, 0), min(end, len(draft.text))) for start, end in draft.protection.runs]
        analysis = Analysis(
            revision.text, revision.edits, score, sentences, highlights, hints, length, [], more_hints, runs
        )
        yield from aside(text, lambda: draft.prose.restore(analysis.findings()))
        for hint in (*hints, *more_hints):
            hint.edits = draft.prose.fix(hint.edits)
        if options.network and not networks.measure(revision.text, options.network)[1]:
            analysis.parts = yield from parts(draft, revision, options.network)
        return analysis

    def _fresh_scorer(self) -> Scorer:
        scorer = self._current_scorer()
        if self._scorer is not None and scorer is not self._scorer:
            self._cache = Cache(_CACHED_CHARACTERS)
        self._scorer = scorer
        return scorer

    def _load_formatter(self, method: Method) -> Formatter:
        if method == "paper":
            from kugiri.papers.formatting import formatter

            return formatter(self._models)
        model = weights.read(self._models / linefeeds.FILE, MaxEnt)
        return Formatter(encoded_commas, linefeeds.EncodedLinefeedModel(model))

    def _read(self, source: str, options: Options) -> Steps[_Draft]:
        prose = yield from aside(source, lambda: kinds.prose(source, options.kind))
        text = usual_kanji(prose.text)
        words = yield from occurrences(text, map(usual_kanji, options.protected_words))
        text, protection, found, keys = yield from aside(text, lambda: _in_passages(prose, text, words))
        known = {key: entry for key in keys if (entry := self._cache.get(key))}
        fresh = dict.fromkeys(key for key in keys if key not in known)
        for batch in batches(fresh, lambda key: len(key[0]), CAP):
            for key, doc in zip(batch, self.parser.parse(batch), strict=True):
                known[key] = _Entry(doc)
                self._cache.put(key, known[key], len(doc.text) + _ENTRY_OVERHEAD)
            yield
        entries = [known[key] for key in keys]
        return _Draft(prose, text, protection, found, [entry.doc for entry in entries], entries)

    def _settled(self, draft: _Draft, options: Options) -> Steps[tuple[Revision, Length | None]]:
        def read(source: str) -> Steps[_Draft]:
            nonlocal draft
            if source != draft.prose.source:
                draft = yield from self._read(source, options)
            return draft

        def marks(source: str) -> Steps[tuple[list[Edit], Length | None]]:
            return (yield from self._marks((yield from read(source)), options))

        return settled(draft.prose.source, options, read, marks)

    def _marks(self, draft: _Draft, options: Options) -> Steps[tuple[list[Edit], Length | None]]:
        formatter, usual = self._formatter(options.method), habits(draft.prose)
        # The lines of subtitles are decided cue by cue, afterwards.
        local = replace(_for_a_passage(options), linefeeds=options.linefeeds and options.kind != "subtitles")
        key = local, usual
        laid_out = []
        for passage, entry in (
            zip(draft.passages, draft.entries, strict=True) if is_japanese(draft.text) else ()
        ):
            if (layout := entry.layouts.get(key)) is None:
                layout = _remembered(entry.layouts, key, formatter.lay_out(entry.doc, local, usual))
                yield
            laid_out.append((passage, layout))
        if options.kind == "subtitles":
            return (yield from subtitle_edits(draft, laid_out, options)), None
        return (yield from aside(draft.text, partial(assemble, draft, laid_out, options, usual)))


def _in_passages(
    prose: Prose, text: str, words: Sequence[spans.Span]
) -> tuple[str, Protection, list[Passage], list[_Key]]:
    """The text as it is analysed, its protection, its passages, and their keys in the cache."""
    protection = protect(text, words).joined(prose.protection)
    text = usual_marks(text)
    found = passages(text, protection.runs)
    return text, protection, found, [(each.text, protection.within(each.start, each.end)) for each in found]


def _for_a_passage(options: Options) -> Options:
    """Without the options that make no difference to a passage once it has been parsed."""
    return replace(options, protected_words=(), network=None, muted_hints=(), locale="ja")


def _remembered(results: dict[K, T], key: K, result: T) -> T:
    if len(results) == _RESULTS_KEPT:
        results.clear()
    results[key] = result
    return result


def _impressions(entry: _Entry, scorer: Scorer) -> list[Impression]:
    if entry.impressions is None:
        entry.impressions = [scorer.score(sentence) for sentence in entry.doc.sentences]
    return entry.impressions


def _scores(draft: _Draft, scorer: Scorer) -> Steps[tuple[list[Sentence], list[Highlight]]]:
    unscored = (entry for entry in draft.entries if entry.impressions is None)
    for batch in batches(unscored, lambda entry: len(entry.doc.text), CAP):
        on_two_threads(partial(_impressions, scorer=scorer), batch)
        yield
    sentences, highlights = [], []
    for number, ((at, _, _), entry) in enumerate(zip(draft.passages, draft.entries, strict=True)):
        if number % 1000 == 0:
            yield
        for sentence, impression in zip(entry.doc.sentences, _impressions(entry, scorer), strict=True):
            figures = [Figure(each.start + at, each.end + at, each.kind) for each in impression.figures]
            sentences.append(Sentence(sentence.start + at, sentence.end + at, impression.score, figures))
            highlights += [
                Highlight(word.start + at, word.end + at, word.weight) for word in impression.highlights
            ]
    return sentences, highlights


def _hints(draft: _Draft, scorer: Scorer, options: Options) -> Steps[Advice]:
    key = _for_a_passage(options)
    noted = []
    for passage, entry in zip(draft.passages, draft.entries, strict=True):
        if (notes := entry.notes.get(key)) is None:
            notes = _remembered(entry.notes, key, review(entry.doc, _impressions(entry, scorer), options))
            yield
        noted.append((passage.start, notes))
    return (yield from aside(draft.text, partial(advise, noted, options)))
