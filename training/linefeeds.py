"""Fitting a linefeed model on model-labelled captions, and on manuals as their translators wrapped them."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from rich.progress import track

from kugiri.formatting.features import Features
from kugiri.formatting.linefeeds import FILE, EncodedLinefeedModel, LinefeedModel
from kugiri.formatting.maxent import MaxEnt
from kugiri.models import weights
from kugiri.syntax.encoder import NAMES
from kugiri.syntax.parser import Parser
from kugiri.text.marks import LINEFEEDS, unmarked
from kugiri.text.passages import CAP
from kugiri.text.widths import COLUMN, width
from training import gold
from training.corpora import Row, rows
from training.fitting import Sample, fit
from training.labelled import captions

_MANUALS = ("php-manual", "httpd-manual", "rust-book", "blog")


def _samples(
    parser: Parser, model: type[LinefeedModel], broken: Iterable[tuple[Row, int]], *, manual: bool
) -> Iterator[Sample]:
    for row, columns in broken:
        text = "\n".join(row.lines)
        if not (sentence := parser.sentence(unmarked(text))):
            continue
        features = Features(sentence)
        has_comma = gold.at_gaps(features.tokens, gold.offsets(text))
        has_linefeed = gold.at_gaps(features.tokens, gold.offsets(text, LINEFEEDS))
        candidates = set(model.candidates(features))
        previous, filled = -1, 0
        for gap in range(len(features.tokens) - 1):
            filled += features.rest(gap - 1) - features.rest(gap) + COLUMN * has_comma[gap]
            if gap in candidates or has_comma[gap]:
                names, values = model.of_gap(features, gap)
                on_line = model.of_line(features, gap, previous, filled, columns * COLUMN, has_comma[gap])
                # Manuals are wrapped for an editor's window: what is peculiar to them gets its own weights.
                peculiar = [f"manual {name}" for name in ("bias", *on_line)] if manual else []
                yield names + on_line + peculiar, values, has_linefeed[gap]
            if has_linefeed[gap]:
                previous, filled = gap, 0


def fitted(corpora: Path, parser: Parser, model: type[LinefeedModel], *, held_out: bool) -> MaxEnt:
    """With `held_out`, only on documents whose captions the encoder did not train on."""
    manuals = [
        (row, max(20, *(width(line) // COLUMN + 1 for line in row.lines)))
        for name in _MANUALS
        for row in rows(corpora, f"linefeeds/{name}")
        if len(row.lines) > 1 and sum(map(len, row.lines)) <= CAP and (row.held_out or not held_out)
    ]
    labelled = [(row, columns) for row, columns in captions(corpora) if row.held_out or not held_out]
    samples = [
        *_samples(parser, model, track(manuals, "Linefeeds, manuals"), manual=True),
        *_samples(parser, model, track(labelled, "Linefeeds, captions"), manual=False),
    ]
    return {name: weight for name, weight in fit(samples, 0.1).items() if not name.startswith("manual ")}


def train(corpora: Path, _work: Path, models: Path) -> None:
    model = fitted(corpora, Parser(models), EncodedLinefeedModel, held_out=True)
    weights.write(models / FILE, model, fitted_on=(NAMES,))
