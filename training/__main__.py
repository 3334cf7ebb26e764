"""`python -m training train` and `python -m training evaluate`, run from a checkout."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

app = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)
Corpora = Annotated[Path, typer.Argument(exists=True, file_okay=False, help="The corpora folder.")]


class Part(StrEnum):
    formatter = "formatter"
    scorer = "scorer"
    hints = "hints"


@app.command()
def train(
    corpora: Corpora,
    models: Annotated[Path, typer.Option(help="Where the weights go.")] = Path("build/models"),
    work: Annotated[Path, typer.Option(help="Where caches and checkpoints go.")] = Path("build/training"),
    only: Annotated[
        list[str] | None,
        typer.Option(metavar="STAGE", help="Run just this stage."),
    ] = None,
    refresh: Annotated[
        bool, typer.Option("--refresh", help="Go on from the shipped encoder, and keep the shipped scorer.")
    ] = False,
) -> None:
    """Fit the models. Run it again to take up where it stopped."""
    from training import stages

    stages.train(corpora, work, models, only or (), refresh)


@app.command()
def evaluate(
    corpora: Corpora,
    models: Annotated[Path | None, typer.Option(help="Measure these weights, not the shipped ones.")] = None,
    dev: Annotated[bool, typer.Option("--dev", help="Use the dev splits, for tuning.")] = False,
    most: Annotated[int, typer.Option(min=1, help="The most sentences to take from a corpus.")] = 50_000,
    only: Annotated[Part | None, typer.Option(help="Measure just this.")] = None,
    write: Annotated[bool, typer.Option("--write", help="Put the tables in docs/figures.md.")] = False,
) -> None:
    """Measure the models against the papers' methods and other baselines."""
    from kugiri.engine import Engine
    from kugiri.models.weights import SHIPPED
    from training import misplaced, report, tables
    from training.corpora import Split
    from training.scorer import report as scorer

    if write and (dev or models):
        raise typer.BadParameter("The figures are those of the shipped weights on the test splits.")
    split: Split = "dev" if dev else "test"
    engine = Engine(models=models or SHIPPED)
    parts = {
        Part.formatter: report.report(corpora, engine, split, most),
        Part.scorer: scorer.report(corpora, engine, models or SHIPPED, split),
        Part.hints: misplaced.report(corpora, engine, split),
    }
    for part in [only] if only else parts:
        tables.show(parts[part], tables.FIGURES if write else None)


if __name__ == "__main__":
    app()
