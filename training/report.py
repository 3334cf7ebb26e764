"""The formatter's and the parser's figures, beside the baselines'."""

from pathlib import Path

from rich import box
from rich.console import Console
from rich.progress import track
from rich.table import Table

from kugiri.engine import Engine
from kugiri.options import Style
from training import baselines, measures, posts
from training.corpora import Split, rows

_COMMA_SETS: tuple[tuple[str, Style], ...] = (
    ("prose/speech/diet", "speech"),
    ("prose/speech/tokyo-assembly", "speech"),
    ("prose/article/wikinews", "article"),
    ("prose/article/jaquad", "article"),
    ("prose/post/persona-chat", "post"),
    ("prose/casual/fukui-survey", "post"),
    ("treebank/knbc", "post"),
    ("treebank/knbc", "article"),
)
_STOP_SETS: tuple[tuple[str, Style], ...] = (
    ("prose/speech/diet", "speech"),
    ("prose/speech/tokyo-assembly", "speech"),
    ("prose/post/persona-chat", "post"),
    ("prose/article/wikinews", "article"),
    ("prose/casual/fukui-survey", "post"),
    ("prose/casual/bouzuya", "post"),
)
_LINEFEED_SETS = ("lecture-subtitles", "game-dialogue")
_CUE_SETS = [*(("linefeeds/lecture-subtitles", columns) for columns in (13, 16, 20)), ("subtitles/3b1b", 20)]


def _table(title: str, *columns: str) -> Table:
    return Table(*columns, title=title, box=box.MARKDOWN, title_justify="left", padding=0)


def report(corpora: Path, models: Path, split: Split, most: int) -> None:
    """`most` bounds the sentences taken from each corpus."""
    console = Console(width=max(Console().width, 110))
    engine = Engine(models=models)
    paper, ours = measures.by_paper(engine), engine.format

    table = _table(
        "Commas: F (precision/recall)",
        "Corpus",
        "Style",
        "Sentences",
        "Rules",
        "Paper's method",
        "kugiri",
        "Left alone",
    )
    for name, style in track(_COMMA_SETS, "Commas", transient=True):
        texts = measures.spread(measures.prose(corpora, name, split), most)
        figures = [str(measures.commas(method, texts, style)) for method in (baselines.by_rule, paper, ours)]
        table.add_row(
            Path(name).name,
            style,
            str(len(texts)),
            *figures,
            f"{measures.left_alone(ours, texts, style):.1f}%",
        )
    console.print(table)

    table = _table(
        "Linefeeds: F (precision/recall)",
        "Corpus",
        "Sentences",
        "Rules",
        "BudouX",
        "Paper's method",
        "kugiri",
    )
    for name in track(_LINEFEED_SETS, "Linefeeds", transient=True):
        if broken := measures.spread(measures.subtitles(corpora, f"linefeeds/{name}", split), most):
            methods = baselines.by_rule, baselines.by_budoux, paper, ours
            table.add_row(
                name, str(len(broken)), *(str(measures.linefeeds(method, broken)) for method in methods)
            )
    console.print(table)

    table = _table("Cues: F (precision/recall)", "Corpus", "Width", "Cues", "kugiri", "In three lines")
    for name, columns in track(_CUE_SETS, "Cues", transient=True):
        if broken := [row.lines for row in rows(corpora, name, split)][:most]:
            tally, more = measures.cues(ours, broken, columns)
            table.add_row(Path(name).name, str(columns), str(tally.wanted), str(tally), str(more))
    console.print(table)

    table = _table("Full stops: F (precision/recall)", "Corpus", "Runs", "kugiri")
    for name, style in track(_STOP_SETS, "Full stops", transient=True):
        runs = measures.spread(measures.runs(corpora, name, split), most // 10)
        table.add_row(Path(name).name, str(len(runs)), str(measures.stops(ours, runs, style)))
    console.print(table)

    table = _table("Casual texts", "Key", "Texts", "Changed", "With a wrong mark", "Wanted marks given")
    for name, signed in posts.key(corpora).items():
        count, changed, wrong, given = posts.shares(ours, signed)
        table.add_row(name, str(count), str(changed), f"{wrong:.1f}%", f"{given:.1f}%")
    console.print(table)

    table = _table("Parser: bunsetsu F / arc F", "Corpus", "Sentences", "kugiri")
    for name in track(("knbc", "wikipedia"), "Parser", transient=True):
        trees = measures.spread(list(rows(corpora, f"treebank/{name}", split)), most)
        spans, arcs = measures.parses(engine, trees)
        table.add_row(name, str(len(trees)), f"{spans.f:.1f} / {arcs.f:.1f}")
    console.print(table)
