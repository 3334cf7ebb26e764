"""The stages of training, in the order in which they rest on one another."""

from collections.abc import Callable, Sequence
from pathlib import Path

from kugiri.engine import PAPER
from kugiri.errors import KugiriError
from kugiri.syntax.encoder import Encoder
from kugiri.syntax.parser import Parser
from training import formatter, hints, parser
from training.scorer import fit as scorer


def _encoder(corpora: Path, work: Path, models: Path) -> None:
    try:
        from training.encoder import fit
    except ModuleNotFoundError as error:
        raise KugiriError(
            f"Training the encoder needs {error.name}: install kugiri's `train` extra."
        ) from None
    fit.train(corpora, work, models)


def _maximum_entropy(corpora: Path, folder: Path, encoder: Encoder | None) -> None:
    folder.mkdir(exist_ok=True)
    parser.train(corpora, folder, encoder)
    formatter.train(corpora, folder, Parser.load(folder, encoder))


STAGES: dict[str, Callable[[Path, Path, Path], None]] = {
    "encoder": _encoder,
    "formatter": lambda corpora, _, models: _maximum_entropy(corpora, models, Encoder(models)),
    "paper": lambda corpora, _, models: _maximum_entropy(corpora, models / PAPER, None),
    "scorer": scorer.train,
    "hints": lambda corpora, _, models: hints.train(corpora, models),
}


def train(corpora: Path, work: Path, models: Path, only: Sequence[str]) -> None:
    """Runs the stages named, or else all that `work` does not record as done."""
    if unknown := set(only) - set(STAGES):
        raise KugiriError(f"There is no stage {min(unknown)}. The stages are {', '.join(STAGES)}.")
    for folder in work, models:
        folder.mkdir(parents=True, exist_ok=True)
    for name, stage in STAGES.items():
        done = work / f"{name}.done"
        if name in only or not (only or done.exists()):
            stage(corpora, work, models)
            done.touch()
