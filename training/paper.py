"""Fitting the formatting paper's two maximum-entropy models."""

import random
from collections.abc import Iterator
from pathlib import Path

from rich.progress import track

from kugiri.formatting.features import Features
from kugiri.formatting.linefeeds import LinefeedModel
from kugiri.models import weights
from kugiri.options import Style
from kugiri.papers.formatting import FILE, Weights, table_1, table_1_since_comma
from kugiri.syntax.parser import Parser
from kugiri.text.marks import unmarked
from kugiri.text.passages import CAP
from training import gold, linefeeds
from training.corpora import rows, sentences
from training.fitting import Sample, fit

_PROSE: dict[Style, tuple[str, ...]] = {
    "speech": ("speech/diet", "speech/tokyo-assembly"),
    "article": ("article/wikinews", "article/jaquad", "article/jsquad", "article/stockmark", "article/blog"),
    "post": ("post/persona-chat", "post/party-chat", "post/film-chat", "casual/fukui-survey"),
}
SENTENCES = 60_000  # for each style. Table 1 makes only some hundreds of features, so more data adds little.


def _comma_samples(corpora: Path, parser: Parser, style: Style) -> Iterator[Sample]:
    read = (row for name in _PROSE[style] for row in rows(corpora, f"prose/{name}"))
    texts = [text for row in read for text in sentences(row.text) if 12 <= len(text) <= CAP]
    for text in track(random.Random(0).sample(texts, min(SENTENCES, len(texts))), f"Commas, {style}"):
        if sentence := parser.sentence(unmarked(text)):
            features, previous = Features(sentence), -1
            has_comma = gold.at_gaps(sentence.tokens, gold.offsets(text))
            for gap in features.last_tokens[:-1]:
                yield (
                    table_1(features, gap) + table_1_since_comma(features, gap, previous),
                    {},
                    has_comma[gap],
                )
                if has_comma[gap]:
                    previous = gap


def train(corpora: Path, _work: Path, models: Path) -> None:
    parser = Parser(models)
    commas = {style: fit(_comma_samples(corpora, parser, style), 1.0) for style in _PROSE}
    weights.write(
        models / FILE, Weights(commas, linefeeds.fitted(corpora, parser, LinefeedModel, held_out=False))
    )
