"""From a text to its analysis: passage by passage through the cache, then the rules of the whole draft."""

from collections.abc import Generator, Hashable, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Self

from kugiri import weights
from kugiri.cache import Cache
from kugiri.formatting import judge
from kugiri.formatting.draft import Length, assemble
from kugiri.formatting.formatter import Formatter, Layout
from kugiri.formatting.gaps import Bounds
from kugiri.formatting.habits import habits
from kugiri.hints.hint import Hint
from kugiri.hints.review import Notes, advise, review
from kugiri.impressiveness.scorer import Figure, Highlight, Impression, Scorer
from kugiri.options import Options
from kugiri.syntax.encoder import Encoder
from kugiri.syntax.parser import Parser
from kugiri.syntax.units import Parse, Sentence
from kugiri.text import markdown
from kugiri.text.atoms import atoms
from kugiri.text.edits import Edit
from kugiri.text.passages import Passage, passages
from kugiri.text.protected import Protection, protect
from kugiri.text.scripts import is_japanese, may_be_japanese
from kugiri.text.spans import merged, within

PAPER = "paper"  # the folder, among the models, of those fitted with no encoder
_CACHED_CHARACTERS = 300_000  # the longest draft that the API takes, and some more
_ENTRY_OVERHEAD = 20  # what a passage costs however short it is, in characters
_LAYOUTS_KEPT = 4
_DEFAULTS = Options()


@dataclass(frozen=True, slots=True)
class ScoredSentence:
    start: int
    end: int
    score: float
    figures: tuple[Figure, ...]


@dataclass(frozen=True, slots=True)
class Analysis:
    formatted: str
    edits: list[Edit]
    score: float
    sentences: list[ScoredSentence]
    highlights: list[Highlight]
    hints: list[Hint]
    length: Length | None


@dataclass(frozen=True, slots=True)
class _Reading:
    """All that is known of one passage."""

    bounds: Bounds
    parse: Parse
    impressions: list[Impression]
    notes: Notes
    layouts: dict[Hashable, Layout] = field(default_factory=dict)


class Engine:
    """Not thread-safe."""

    def __init__(self, parser: Parser, formatter: Formatter, scorer: Scorer) -> None:
        self._parser, self._formatter = parser, formatter
        self.use(scorer)

    @classmethod
    def load(cls, scorer: Scorer | None = None, models: Path = weights.SHIPPED, paper: bool = False) -> Self:
        """With `paper`, formats by the formatting paper's method, for comparison."""
        folder = models / PAPER if paper else models
        parser = Parser.load(folder, None if paper else Encoder(models))
        formatter = Formatter(weights.read(folder / judge.FILE, judge.FormatterWeights), paper)
        return cls(parser, formatter, scorer or Scorer.load(models))

    def use(self, scorer: Scorer) -> None:
        self._scorer = scorer
        self._cache: Cache[_Reading] = Cache(_CACHED_CHARACTERS)

    def analyze(self, text: str, options: Options = _DEFAULTS) -> Analysis:
        steps = self.steps(text, options)
        try:
            while True:
                next(steps)
        except StopIteration as stop:
            analysis: Analysis = stop.value
            return analysis

    def steps(self, text: str, options: Options = _DEFAULTS) -> Generator[None, None, Analysis]:
        """`analyze`, pausing after each passage that takes work."""
        protection = _protection(text, options)
        marks = habits(text)
        choices = repr((options, marks))  # a string keeps its hash
        japanese = is_japanese(text)
        read, laid_out = [], []
        for passage, reading in self._readings(text, protection):
            read.append((passage.start, reading))
            if japanese:
                if (layout := reading.layouts.get(choices)) is None:
                    if len(reading.layouts) == _LAYOUTS_KEPT:
                        reading.layouts.clear()
                    layout = self._formatter.lay_out(reading.bounds, reading.parse.unwrapped, options, marks)
                    reading.layouts[choices] = layout
                    yield
                laid_out.append((passage, layout))
            elif reading.impressions:
                yield

        formatted, edits, length = assemble(text, laid_out, protection, options, marks)
        sentences, highlights = _scores(read)
        hints = advise([(start, reading.notes) for start, reading in read], options)
        score = max((sentence.score for sentence in sentences), default=0.0)
        return Analysis(formatted, edits, score, sentences, highlights, hints, length)

    def parse(self, text: str) -> list[tuple[int, str, tuple[Sentence, ...]]]:
        """Each passage's offset, text and sentences."""
        readings = self._readings(text, protect(text))
        return [(passage.start, passage.text, reading.parse.sentences) for passage, reading in readings]

    def _readings(self, text: str, protection: Protection) -> Iterator[tuple[Passage, _Reading]]:
        runs, unbroken = protection.runs, protection.unbroken
        for passage in passages(text, runs):
            start, end = passage.start, passage.start + len(passage.text)
            own_runs = within(runs, start, end) if runs else ()
            own_unbroken = within(unbroken, start, end) if unbroken else ()
            key = passage.text, own_runs, own_unbroken
            if (reading := self._cache.get(key)) is None:
                reading = self._read(
                    Bounds(passage.text, merged([*own_runs, *atoms(passage.text)]), own_unbroken)
                )
                self._cache.add(key, reading, end - start + _ENTRY_OVERHEAD)
            yield passage, reading

    def _read(self, bounds: Bounds) -> _Reading:
        text = bounds.text
        parse = self._parser.parse(text, bounds.closed) if may_be_japanese(text) else Parse((), ())
        impressions = [self._scorer.score(sentence.tokens) for sentence in parse.sentences]
        return _Reading(bounds, parse, impressions, review(text, parse.sentences, impressions))


def _protection(text: str, options: Options) -> Protection:
    found = protect(text, options.protected_words)
    if not options.markdown:
        return found
    structure = markdown.structure(text)
    return Protection(merged(found.runs + structure.runs), merged(found.unbroken + structure.unbroken))


def _scores(read: list[tuple[int, _Reading]]) -> tuple[list[ScoredSentence], list[Highlight]]:
    sentences, highlights = [], []
    for at, reading in read:
        for sentence, impression in zip(reading.parse.sentences, reading.impressions, strict=True):
            figures = [Figure(each.kind, each.start + at, each.end + at) for each in impression.figures]
            sentences.append(
                ScoredSentence(sentence.start + at, sentence.end + at, impression.score, (*figures,))
            )
            for word in impression.highlights:
                highlights.append(Highlight(word.start + at, word.end + at, word.weight))
    return sentences, highlights
