"""Fitting the bunsetsu and dependency models on the treebanks."""

from collections.abc import Iterator
from pathlib import Path

from rich.progress import track

from kugiri.models import weights
from kugiri.syntax.bunsetsu import boundary_features, grouped
from kugiri.syntax.dependencies import arc_features, arc_odds, attach
from kugiri.syntax.encoder import BUNSETSU, NETWORK, Encoder, Encoding
from kugiri.syntax.maxent import SURE, MaxEnt
from kugiri.syntax.parser import FILE, Parser, ParserWeights
from kugiri.syntax.tokens import Token, Tokenizer
from kugiri.text.marks import unmarked
from training import gold
from training.corpora import rows
from training.fitting import Sample, fit

TREEBANKS = ("knbc", "wikipedia")  # gsd cuts bunsetsu by other conventions


def _arc_samples(
    tokens: tuple[Token, ...], ends: list[bool], heads: list[int], encoding: Encoding
) -> Iterator[Sample]:
    """The questions that the stack parser asks on its way to the right tree."""
    last_tokens = [index for index, end in enumerate(ends[:-1]) if end] + [len(tokens) - 1]
    if len(last_tokens) < 3 or any(heads[last] < 0 for last in last_tokens[:-1]):
        return
    bunsetsu = grouped(tokens, last_tokens)
    odds = None if encoding.arcs is None else arc_odds(encoding.arcs, last_tokens)
    asked = []

    def depends(dependent: int, head: int) -> bool:
        asked.append((dependent, head, heads[last_tokens[dependent]] == last_tokens[head]))
        return asked[-1][2]

    attach(len(bunsetsu), depends)
    for dependent, head, answer in asked:
        logit = 0.0 if odds is None else odds.item(dependent, head)
        if abs(logit) < SURE:
            yield arc_features(bunsetsu, dependent, head), {"encoder": logit}, answer


def train(corpora: Path, folder: Path, encoder: Encoder | None) -> None:
    reader = Parser(Tokenizer(), encoder, ParserWeights(MaxEnt({}), MaxEnt({})))
    trees = [
        row for name in TREEBANKS for row in rows(corpora, f"treebank/{name}") if row.held_out or not encoder
    ]
    boundaries: list[Sample] = []
    arcs: list[Sample] = []
    for row in track(trees, "Parser"):
        if not (tokens := tuple(reader.tokenizer.tokenize(unmarked("".join(row.bunsetsu))))):
            continue
        [encoding] = reader.encode([tokens])
        ends = gold.at_gaps(tokens, set(gold.bunsetsu_ends(row)))
        for index, logit in enumerate(encoding.gaps[:-1, BUNSETSU].tolist()):
            if abs(logit) < SURE:
                boundaries.append((boundary_features(tokens, index), {"encoder": logit}, ends[index]))
        arcs += _arc_samples(tokens, ends, gold.token_heads(tokens, row), encoding)
    models = ParserWeights(fit(boundaries, 0.05 if encoder else 0.5), fit(arcs, 0.02 if encoder else 0.1))
    weights.write(folder / FILE, models, fitted_on=(NETWORK,) if encoder else ())
