"""The stages of training, in the order in which they rest on one another."""

import shutil
from collections.abc import Callable, Sequence
from importlib import import_module
from pathlib import Path

from kugiri.errors import KugiriError
from kugiri.models.weights import SHIPPED
from training import linefeeds, misplaced, paper, thresholds

Stage = Callable[[Path, Path, Path], None]


def _with_torch(part: str, job: str = "train") -> Stage:
    def stage(corpora: Path, work: Path, models: Path) -> None:
        try:
            fit = import_module(f"training.{part}.fit")
        except ModuleNotFoundError as error:
            raise KugiriError(
                f"Training the {part} needs {error.name}: install kugiri's `train` extra."
            ) from None
        getattr(fit, job)(corpora, work, models)

    return stage


def _keep_scorer(_corpora: Path, _work: Path, models: Path) -> None:
    for path in SHIPPED.glob("scorer*"):
        shutil.copy(path, models)


STAGES: dict[str, Stage] = {
    "encoder": _with_torch("encoder"),
    "linefeeds": linefeeds.train,
    "thresholds": thresholds.train,
    "misplaced": lambda corpora, _, models: misplaced.train(corpora, models),
    "paper": paper.train,
    "scorer": _with_torch("scorer"),
}
_REFRESHING = STAGES | {"encoder": _with_torch("encoder", "refresh"), "scorer": _keep_scorer}


def train(corpora: Path, work: Path, models: Path, only: Sequence[str], refresh: bool = False) -> None:
    """Runs the stages named, or else all that `work` does not record as done."""
    if unknown := set(only) - set(STAGES):
        raise KugiriError(f"There is no stage {min(unknown)}. The stages are {', '.join(STAGES)}.")
    for folder in work, models:
        folder.mkdir(parents=True, exist_ok=True)
    for name, stage in (_REFRESHING if refresh else STAGES).items():
        done = work / f"{name}.done"
        if name in only or not (only or done.exists()):
            stage(corpora, work, models)
            done.touch()
