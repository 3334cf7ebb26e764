"""From a text to its analysis: passage by passage through the cache, then the rules of the whole draft."""

import sys
from collections.abc import Generator, Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Self, TypeVar

from msgspec import Struct

from kugiri.cache import Cache
from kugiri.documents import markdown
from kugiri.formatting import judge
from kugiri.formatting.bounds import Bounds
from kugiri.formatting.draft import Length, assemble
from kugiri.formatting.formatter import Formatter, Layout
from kugiri.formatting.habits import habits
from kugiri.hints.hint import Hint
from kugiri.hints.review import Notes, advise, review
from kugiri.impressiveness.scorer import Figure, Highlight, Impression, Scorer
from kugiri.models import weights
from kugiri.options import Options
from kugiri.syntax.encoder import Encoder
from kugiri.syntax.parser import Parser
from kugiri.syntax.units import Parse, Sentence
from kugiri.text.atoms import atoms
from kugiri.text.edits import Edit
from kugiri.text.passages import CAP, Passage, passages
from kugiri.text.protected import Protection, protect
from kugiri.text.scripts import is_japanese
from kugiri.text.spans import Span, merged, within

PAPER = "paper"  # the folder, among the models, of those fitted with no encoder
_CACHED_CHARACTERS = 260_000  # room for the longest draft that the API takes
_ENTRY_OVERHEAD = 15  # what a passage costs however short it is, in characters
_TREATMENTS_KEPT = 4
_DEFAULTS = Options()

T = TypeVar("T")
_Key = tuple[str, tuple[Span, ...], tuple[Span, ...]]  # a passage's text, its runs and its unbroken spans


class ScoredSentence(Struct, frozen=True, gc=False):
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


class _Reading(Struct, frozen=True, gc=False):
    """All that is known of one passage."""

    bounds: Bounds
    parse: Parse
    impressions: list[Impression]
    treatments: dict[str, tuple[Layout, Notes]]  # by the options and habits that each was made for


class Engine:
    """Not thread-safe."""

    def __init__(self, parser: Parser, formatter: Formatter, scorer: Scorer) -> None:
        self._parser, self._formatter = parser, formatter
        self.tokenizer = parser.tokenizer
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
        return finish(self.steps(text, options))

    def steps(self, text: str, options: Options = _DEFAULTS) -> Generator[None, None, Analysis]:
        """`analyze`, pausing every few milliseconds of work."""
        protection = protect(text, options.protected_words)
        if options.markdown:
            yield
            protection = _with_markdown(text, protection)
        yield
        found = passages(text, protection.runs)
        readings = yield from self._readings(found, protection)
        marks = habits(text)
        choices = sys.intern(repr((options, marks)))  # a string keeps its hash
        laid_out, noted = [], []
        for passage, reading in zip(found, readings, strict=True) if is_japanese(text) else ():
            if (treatment := reading.treatments.get(choices)) is None:
                if len(reading.treatments) == _TREATMENTS_KEPT:
                    reading.treatments.clear()
                treatment = reading.treatments[choices] = (
                    self._formatter.lay_out(reading.bounds, reading.parse.unwrapped, options, marks),
                    review(passage.text, reading.parse.sentences, reading.impressions, options.style),
                )
                yield
            laid_out.append((passage, treatment[0]))
            noted.append((passage.start, treatment[1]))

        formatted, edits, length = assemble(text, laid_out, protection, options, marks)
        yield
        sentences, highlights = _scores(found, readings)
        yield
        hints = advise(noted, options)
        score = max((sentence.score for sentence in sentences), default=0.0)
        return Analysis(formatted, edits, score, sentences, highlights, hints, length)

    def parse(self, text: str) -> list[tuple[int, str, tuple[Sentence, ...]]]:
        """Each passage's offset, text and sentences."""
        protection = protect(text)
        found = passages(text, protection.runs)
        readings = zip(found, finish(self._readings(found, protection)), strict=True)
        return [(passage.start, passage.text, reading.parse.sentences) for passage, reading in readings]

    def _readings(
        self, found: list[Passage], protection: Protection
    ) -> Generator[None, None, list[_Reading]]:
        yield
        keys = [_key(passage, protection) for passage in found]
        known = {key: reading for key in keys if (reading := self._cache.get(key))}
        for batch in _batches(dict.fromkeys(key for key in keys if key not in known)):
            for key, reading in zip(batch, self._read(batch), strict=True):
                self._cache.put(key, reading, len(reading.bounds.text) + _ENTRY_OVERHEAD)
                known[key] = reading
            yield
        return [known[key] for key in keys]

    def _read(self, batch: list[_Key]) -> list[_Reading]:
        """Each stage takes all the passages in turn, and so stays in the processor's cache."""
        bounds = [Bounds(text, merged([*runs, *atoms(text)]), unbroken) for text, runs, unbroken in batch]
        parses = self._parser.parse([(each.text, each.closed) for each in bounds])
        scored = [[self._scorer.score(sentence.tokens) for sentence in parse.sentences] for parse in parses]
        return [
            _Reading(each, parse, impressions, {})
            for each, parse, impressions in zip(bounds, parses, scored, strict=True)
        ]


def finish(steps: Generator[None, None, T]) -> T:
    """Runs a job to its end."""
    try:
        while True:
            next(steps)
    except StopIteration as stop:
        value: T = stop.value
        return value


def _key(passage: Passage, protection: Protection) -> _Key:
    start, text, _ = passage
    if not protection.runs and not protection.unbroken:
        return text, (), ()
    end = start + len(text)
    return text, within(protection.runs, start, end), within(protection.unbroken, start, end)


def _batches(keys: Iterable[_Key]) -> Iterator[list[_Key]]:
    batch: list[_Key] = []
    size = 0
    for key in keys:
        batch.append(key)
        size += len(key[0])
        if size >= CAP:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch


def _with_markdown(text: str, found: Protection) -> Protection:
    structure = markdown.structure(text)
    return Protection(merged(found.runs + structure.runs), merged(found.unbroken + structure.unbroken))


def _scores(found: list[Passage], readings: list[_Reading]) -> tuple[list[ScoredSentence], list[Highlight]]:
    sentences, highlights = [], []
    for (at, _, _), reading in zip(found, readings, strict=True):
        for sentence, impression in zip(reading.parse.sentences, reading.impressions, strict=True):
            figures = [Figure(each.kind, each.start + at, each.end + at) for each in impression.figures]
            sentences.append(
                ScoredSentence(sentence.start + at, sentence.end + at, impression.score, (*figures,))
            )
            for word in impression.highlights:
                highlights.append(Highlight(word.start + at, word.end + at, word.weight))
    return sentences, highlights
