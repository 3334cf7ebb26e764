"""Precision and recall of commas, linefeeds and parses, from raw text and through the engine."""

from collections.abc import Callable, Hashable, Sequence, Set
from dataclasses import dataclass
from itertools import accumulate, pairwise
from pathlib import Path
from typing import TypeVar

from msgspec.structs import replace

from kugiri.engine import Engine
from kugiri.options import Options, Style
from kugiri.text.marks import LINEFEEDS, unmarked
from kugiri.text.widths import COLUMN, width
from training import gold
from training.corpora import Row, Split, rows, sentences

T = TypeVar("T")
Method = Callable[[str, Options], str]  # formats a text

SUBTITLES = Options.of("speech", commas=False)
_SUBTITLE_WIDTH = 20 * COLUMN


@dataclass(slots=True)
class Tally:
    right: int = 0
    found: int = 0
    wanted: int = 0

    def add(self, found: Set[Hashable], wanted: Set[Hashable]) -> None:
        self.right += len(found & wanted)
        self.found += len(found)
        self.wanted += len(wanted)

    @property
    def f(self) -> float:
        return 200 * self.right / max(self.found + self.wanted, 1)

    def __str__(self) -> str:
        precision, recall = (100 * self.right / max(total, 1) for total in (self.found, self.wanted))
        return f"{self.f:.1f} ({precision:.1f}/{recall:.1f})"


def by_paper(engine: Engine) -> Method:
    return lambda text, options: engine.format(text, replace(options, method="paper"))


def spread(items: Sequence[T], most: int) -> list[T]:
    """At most so many, evenly spaced."""
    count = min(most, len(items))
    return [items[index * len(items) // count] for index in range(count)]


def prose(corpora: Path, name: str, split: Split) -> list[str]:
    texts = (
        text
        for row in rows(corpora, name, split)
        for text in (sentences(row.text) if row.text else ["".join(row.bunsetsu)])
    )
    return [text for text in texts if 12 <= len(text) <= 200]


def commas(method: Method, texts: Sequence[str], style: Style) -> Tally:
    tally, options = Tally(), Options.of(style, linefeeds=False)
    for text in texts:
        tally.add(gold.offsets(method(unmarked(text), options)), gold.offsets(text))
    return tally


def left_alone(method: Method, texts: Sequence[str], style: Style) -> float:
    """The percentage of sentences that gain no comma when their authors' are left in."""
    options = Options.of(style, linefeeds=False)
    return 100 * sum(method(text, options) == text for text in texts) / len(texts)


def subtitles(corpora: Path, name: str, split: Split) -> list[list[str]]:
    return [
        row.lines
        for row in rows(corpora, name, split)
        if max(map(width, row.lines)) <= _SUBTITLE_WIDTH < width(text := "".join(row.lines))
        and len(sentences(text)) == 1
    ]


def linefeeds(method: Method, broken: Sequence[list[str]]) -> Tally:
    tally = Tally()
    for lines in broken:
        formatted = method("".join(lines), SUBTITLES)
        tally.add(gold.offsets(formatted, LINEFEEDS), gold.offsets("\n".join(lines), LINEFEEDS))
    return tally


def cues(method: Method, broken: Sequence[list[str]], columns: int) -> tuple[Tally, int]:
    """Breaks in the two-line cues that need two lines of this width, and how many of them get more."""
    timing = "00:00:01,000 --> 00:00:01,000\n"  # with no pause, so that each cue is the next one's context
    source = "\n\n".join(timing + "".join(lines) for lines in broken)
    formatted = method(source, Options.of(kind="subtitles", width=columns, commas=False))
    tally, more = Tally(), 0
    for lines, cue in zip(broken, formatted.replace(timing, "").split("\n\n"), strict=True):
        if len(lines) == 2 and max(map(width, lines)) <= columns * COLUMN < width("".join(lines)):
            tally.add(gold.offsets(cue, LINEFEEDS), gold.offsets("\n".join(lines), LINEFEEDS))
            more += cue.count("\n") > 1
    return tally, more


def runs(corpora: Path, name: str, split: Split) -> list[list[str]]:
    """Three to five sentences in a row, each without its final mark and its commas."""
    found: list[list[str]] = [[]]
    for text in (text for row in rows(corpora, name, split) for text in sentences(row.text)):
        if len(found[-1]) == 3 + len(found) % 3:
            found.append([])
        if text[-1] in "。？" and len(text) > 1:
            found[-1].append(unmarked(text[:-1]))
    return found[:-1]


def stops(method: Method, runs: Sequence[Sequence[str]], style: Style, closing: str = "") -> Tally:
    """Of the inner sentence ends. `closing` is left at the end of each run."""
    tally, options = Tally(), Options.of(style, stops=True, commas=False, linefeeds=False)
    for run in runs:
        text = "".join(run) + closing
        formatted = iter(method(text, options))
        found = {at for at, character in enumerate(text) if next(formatted) != character and next(formatted)}
        tally.add(found, set(accumulate(map(len, run[:-1]))))
    return tally


def parses(engine: Engine, trees: Sequence[Row]) -> tuple[Tally, Tally]:
    """Of bunsetsu, and of arcs whose two bunsetsu are both right."""
    spans, arcs = Tally(), Tally()
    for tree in trees:
        text = unmarked("".join(tree.bunsetsu))
        starts: list[int] = []
        heads: list[int] = []
        for offset, doc in engine.parse(text):
            for sentence in doc.sentences:
                heads += (head + len(starts) if head >= 0 else -1 for head in sentence.heads)
                starts += (offset + bunsetsu.start for bunsetsu in sentence.bunsetsu)
        ours = list(pairwise([0, *starts[1:], len(text)]))
        theirs = list(pairwise([0, *gold.bunsetsu_ends(tree)]))
        spans.add(set(ours), set(theirs))
        arcs.add(_arcs(ours, heads), _arcs(theirs, tree.heads))
    return spans, arcs


def _arcs(spans: Sequence[T], heads: Sequence[int]) -> set[tuple[T, T]]:
    return {(spans[index], spans[head]) for index, head in enumerate(heads) if 0 <= head < len(spans)}
