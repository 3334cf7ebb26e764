"""The formatter's and the parser's figures, beside the baselines'."""

from collections.abc import Iterator
from pathlib import Path

from kugiri.engine import Engine
from kugiri.options import Style
from training import baselines, measures, posts
from training.corpora import Split, rows
from training.tables import Row, Table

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


def report(corpora: Path, engine: Engine, split: Split, most: int) -> Iterator[Table]:
    """`most` bounds the sentences taken from each corpus."""
    paper, ours = measures.by_paper(engine), engine.format

    def casual() -> Iterator[Row]:
        for name, signed in posts.key(corpora, split).items():
            count, changed, wrong, given = posts.shares(ours, signed)
            yield name, str(count), str(changed), f"{wrong:.1f}%", f"{given:.1f}%"

    def commas() -> Iterator[Row]:
        for name, style in _COMMA_SETS:
            texts = measures.spread(measures.prose(corpora, name, split), most)
            found = (
                str(measures.commas(method, texts, style)) for method in (baselines.by_rule, paper, ours)
            )
            alone = measures.left_alone(ours, texts, style)
            yield Path(name).name, style, f"{len(texts):,}", *found, f"{alone:.1f}%"

    def linefeeds() -> Iterator[Row]:
        for name in _LINEFEED_SETS:
            if broken := measures.spread(measures.subtitles(corpora, f"linefeeds/{name}", split), most):
                methods = baselines.by_rule, baselines.by_budoux, paper, ours
                yield name, f"{len(broken):,}", *(str(measures.linefeeds(each, broken)) for each in methods)

    def cues() -> Iterator[Row]:
        for name, columns in _CUE_SETS:
            if broken := [row.lines for row in rows(corpora, name, split)][:most]:
                tally, more = measures.cues(ours, broken, columns)
                yield Path(name).name, str(columns), str(tally.wanted), str(tally), str(more)

    def stops() -> Iterator[Row]:
        for name, style in _STOP_SETS:
            runs = measures.spread(measures.runs(corpora, name, split), most // 10)
            tallies = (measures.stops(ours, runs, style, closing) for closing in ("", "。"))
            yield Path(name).name, f"{len(runs):,}", *map(str, tallies)

    def parses() -> Iterator[Row]:
        for name in "knbc", "wikipedia":
            trees = measures.spread(list(rows(corpora, f"treebank/{name}", split)), most)
            yield name, str(len(trees)), *(f"{tally.f:.1f}" for tally in measures.parses(engine, trees))

    compared = "Paper's method", "kugiri"
    yield Table(
        "Casual texts", ("Key", "Texts", "Changed", "With a wrong mark", "Wanted marks given"), casual()
    )
    yield Table("Commas", ("Corpus", "Style", "Sentences", "Rules", *compared, "Left alone"), commas())
    yield Table("Linefeeds", ("Corpus", "Sentences", "Rules", "BudouX", *compared), linefeeds())
    yield Table("Cues", ("Corpus", "Width", "Cues", "kugiri", "In three lines"), cues())
    yield Table("Full stops", ("Corpus", "Runs", "kugiri", "With a final 。"), stops())
    yield Table("Parser", ("Corpus", "Sentences", "Bunsetsu F", "Arc F"), parses())
