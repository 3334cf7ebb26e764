"""Fitting the comma models on prose, and the linefeed model on broken lines."""

import random
from collections.abc import Iterable, Iterator
from pathlib import Path

from rich.progress import track

from kugiri.formatting.candidates import comma_candidates, linefeed_candidates
from kugiri.formatting.features import Features
from kugiri.formatting.judge import FILE, FormatterWeights
from kugiri.models import weights
from kugiri.options import Style
from kugiri.syntax import parser as parsing
from kugiri.syntax.parser import Parser
from kugiri.text.marks import LINEFEEDS, unmarked
from kugiri.text.passages import CAP
from kugiri.text.widths import COLUMN, width
from training import gold
from training.captions import captions
from training.corpora import Row, rows, sentences
from training.fitting import Sample, fit

# The most sentences to take from each source.
_PROSE: dict[Style, dict[str, int]] = {
    "speech": {"diet": 12_000, "tokyo-assembly": 10_000},
    "article": {"wikinews": 8_000, "jaquad": 10_000, "jsquad": 1_500, "stockmark": 1_500, "blog": 3_000},
    "post": {"persona-chat": 40_000, "party-chat": 2_000, "film-chat": 3_000, "hotel-chat": 2_000},
}
_MANUALS = ("php-manual", "httpd-manual", "rust-book", "blog")


def _read(parser: Parser, text: str) -> Features | None:
    """The text, without its marks, as one sentence."""
    tokens = tuple(parser.tokenizer.tokenize(unmarked(text)))
    return (
        Features(parser.sentence(tokens, parser.encode([tokens])[0], 0, len(tokens)))
        if len(tokens) > 2
        else None
    )


def _comma_samples(corpora: Path, parser: Parser, style: Style) -> Iterator[Sample]:
    encoded = parser.encoder is not None
    texts = []
    for name, most in _PROSE[style].items():
        unseen = (row for row in rows(corpora, f"prose/{style}/{name}") if row.held_out or not encoded)
        found = [text for row in unseen for text in sentences(row.text) if 12 <= len(text) <= CAP]
        texts += random.Random(0).sample(found, min(most, len(found)))
    for text in track(texts, f"Commas, {style}"):
        if features := _read(parser, text):
            has_comma = gold.at_gaps(features.tokens, gold.offsets(text))
            previous = -1
            for gap in comma_candidates(features, style, encoded):
                found = features.comma(gap) + features.since_comma(gap, previous)
                yield found, features.comma_values(gap), has_comma[gap]
                if has_comma[gap]:
                    previous = gap


def _linefeed_samples(parser: Parser, broken: Iterable[tuple[Row, int]], *, manual: bool) -> Iterator[Sample]:
    for row, columns in broken:
        text = "\n".join(row.lines)
        if not (features := _read(parser, text)):
            continue
        has_comma = gold.at_gaps(features.tokens, gold.offsets(text))
        has_linefeed = gold.at_gaps(features.tokens, gold.offsets(text, LINEFEEDS))
        candidates = set(linefeed_candidates(features, parser.encoder is not None))
        previous, filled = -1, 0
        for gap in range(len(features.tokens) - 1):
            filled += features.rest(gap - 1) - features.rest(gap) + COLUMN * has_comma[gap]
            if gap in candidates or has_comma[gap]:
                on_line = features.on_line(gap, previous, filled, columns * COLUMN, has_comma[gap])
                # Manuals are wrapped for an editor's window: what is peculiar to them gets its own weights.
                peculiar = [f"manual {name}" for name in ("bias", *on_line)] if manual else []
                yield (
                    features.linefeed(gap) + on_line + peculiar,
                    features.linefeed_values(gap),
                    has_linefeed[gap],
                )
            if has_linefeed[gap]:
                previous, filled = gap, 0


def _all_linefeed_samples(corpora: Path, parser: Parser) -> Iterator[Sample]:
    manuals = [
        (row, max(20, *(width(line) // COLUMN + 1 for line in row.lines)))
        for name in _MANUALS
        for row in rows(corpora, f"linefeeds/{name}")
        if len(row.lines) > 1 and sum(map(len, row.lines)) <= CAP and (row.held_out or not parser.encoder)
    ]
    yield from _linefeed_samples(parser, track(manuals, "Linefeeds, manuals"), manual=True)
    unseen = [(row, columns) for row, columns in captions(corpora) if row.held_out or not parser.encoder]
    yield from _linefeed_samples(parser, track(unseen, "Linefeeds, captions"), manual=False)


def train(corpora: Path, folder: Path, parser: Parser) -> None:
    commas = {
        style: fit(_comma_samples(corpora, parser, style), 0.005 if parser.encoder else 0.2)
        for style in _PROSE
    }
    linefeeds = fit(_all_linefeed_samples(corpora, parser), 0.1)
    for name in [name for name in linefeeds.weights if name.startswith("manual ")]:
        del linefeeds.weights[name]
    weights.write(folder / FILE, FormatterWeights(commas, linefeeds), fitted_on=(parsing.FILE,))
