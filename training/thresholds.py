"""Fitting the encoder's thresholds on dev, one at a time, by what the engine then does."""

from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from statistics import mean
from typing import Any

from msgspec.structs import replace

from kugiri.engine import Engine
from kugiri.models import weights
from kugiri.options import Style
from kugiri.syntax.encoder import NAMES, THRESHOLDS, Thresholds
from training import measures, posts
from training.measures import Method

# `post` and `needed` are not fitted, nor are three that stand for probabilities: `end` is 38%, `line_end` 8%
# and `no_end` 2%.
START = Thresholds(
    commas={"speech": -0.5, "article": -0.5, "post": -1.1},
    needed=-4.0,
    pause=4.0,
    joint=4.0,
    candidate=-2.5,
    end=-0.5,
    sure_end=2.0,
    line_end=-2.5,
    no_end=-4.0,
    misplaced=-10.0,
)

_COMMA_SETS: dict[Style, tuple[str, ...]] = {
    "speech": ("speech/diet", "speech/tokyo-assembly"),
    "article": ("article/wikinews", "article/jaquad"),
    "post": ("post/persona-chat", "casual/fukui-survey"),
}
_SENTENCES = 3000
_MOST_WRONG = 5.0  # the percentage of changed posts with a wrong mark, past which little else counts

Goal = Callable[[Method], float]


def _goals(corpora: Path) -> Iterator[tuple[str, float, Goal]]:
    """Each threshold, with the size of its steps and the figure that it should raise."""

    def comma_f(style: Style) -> Goal:
        read = (measures.prose(corpora, f"prose/{name}", "dev") for name in _COMMA_SETS[style])
        texts = [measures.spread(each, _SENTENCES) for each in read]
        return lambda method: mean(measures.commas(method, each, style).f for each in texts)

    yield "speech", 0.2, comma_f("speech")
    yield "article", 0.2, comma_f("article")

    key, authors = [post for part in posts.key(corpora, "dev").values() for post in part], comma_f("post")

    def casual(method: Method) -> float:
        shares = posts.shares(method, key)
        return shares.given + 3 * authors(method) - shares.wrong - 5 * max(shares.wrong - _MOST_WRONG, 0)

    # `post` and `needed` stay: lowering them raises this figure by adding to what an author has punctuated.
    for name in "pause", "sure_end", "joint":
        yield name, 0.5, casual


def _moved(thresholds: Thresholds, name: str, step: float) -> Thresholds:
    commas: dict[Any, float] = thresholds.commas
    if name in commas:
        return replace(thresholds, commas=commas | {name: round(commas[name] + step, 2)})
    return replace(thresholds, **{name: round(getattr(thresholds, name) + step, 2)})


def write(models: Path, thresholds: Thresholds) -> None:
    weights.write(models / THRESHOLDS, thresholds, fitted_on=(NAMES,))


def _climb(models: Path, name: str, steps: Sequence[float], goal: Goal) -> None:
    def tried(thresholds: Thresholds) -> float:
        write(models, thresholds)
        return goal(Engine(models=models).format)

    best = weights.read(models / THRESHOLDS, Thresholds)
    figure = first = tried(best)
    for step in steps:
        while (found := tried(moved := _moved(best, name, step))) > figure:
            best, figure = moved, found
        if figure > first:
            break
    write(models, best)
    print(f"{name}: from {first:.2f} to {figure:.2f}", flush=True)


def train(corpora: Path, _work: Path, models: Path) -> None:
    for name, step, goal in _goals(corpora):
        _climb(models, name, (step, -step), goal)
