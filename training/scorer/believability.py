"""Whether a writer can believe the number: what must not move it, and what must."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from pathlib import Path

import numpy as np

from kugiri.analysis import Analysis
from training.labelled import fingerprint
from training.scorer import examples, sources

Analyze = Callable[[str], Analysis]
Check = tuple[str, str]

_POLITE = {
    "である": "です", "だ": "です", "だろう": "でしょう", "ではない": "ではありません",
    "はない": "はありません", "ならない": "なりません", "いけない": "いけません", "できない": "できません",
    "ある": "あります", "なる": "なります", "する": "します", "いる": "います", "れる": "れます",
    "える": "えます", "できる": "できます", "いい": "いいです",
}  # fmt: skip
_SPEECH_LINES = 20


def share(found: Sequence[bool]) -> str:
    return f"{sum(found)} of {len(found)} ({sum(found) / max(len(found), 1):.0%})"


def checks(
    analyze: Analyze, sayings: Sequence[str], ordinary: Mapping[str, Sequence[str]]
) -> Iterator[Check]:
    def scores(texts: Sequence[str]) -> list[float]:
        return [analyze(text).score for text in texts]

    for name, texts in {
        "sayings": sayings,
        **{name: ordinary[name] for name in ("blog", "knbc", "diet")},
    }.items():
        deciles = np.percentile(scores(texts), [10, 25, 50, 75, 90])
        yield (
            f"Scores of {name}: percentiles 10, 25, 50, 75, 90",
            " ".join(f"{score:.0f}" for score in deciles),
        )

    quartile = np.percentile(scores(sayings), 25)
    for name, file in ("Strings of fine words", "salad"), ("Dull sentences about fine things", "dull"):
        found = scores(examples.written(f"scorer/held-out/{file}.txt"))
        below = sum(score < quartile for score in found)
        yield f"{name}, below three quarters of sayings", f"{below} of {len(found)}; highest {max(found):.0f}"

    bare = [text.rstrip("。！？!?") for text in sayings]
    changes: dict[str, Callable[[str], str]] = {
        "。": lambda text: text + "。",
        "an emoji": lambda text: text + "✨",
        "a hashtag": lambda text: text + " #今日の言葉",
        "kugiri's commas and linefeeds": lambda text: analyze(text).formatted,
        "です・ます": _polite,
    }
    for name, change in changes.items():
        moves = [
            abs(analyze(new).score - analyze(text).score) for text in bare if (new := change(text)) != text
        ]
        yield f"Mean change from {name}", f"{np.mean(moves):.1f} points over {len(moves)} sayings"

    yield from _highlights(analyze, bare, ordinary["posts"])


def _polite(text: str) -> str:
    ending = max(filter(text.endswith, _POLITE), key=len, default="")
    return text.removesuffix(ending) + _POLITE.get(ending, "")


def _highlights(analyze: Analyze, sayings: Sequence[str], posts: Sequence[str]) -> Iterator[Check]:
    for name, texts in ("Ordinary posts", posts), ("Sayings", sayings):
        yield f"{name} with a highlight", share([bool(analyze(text).highlights) for text in texts])
    drops = [
        analyze(text).score - analyze(text[: it.start] + text[it.end :]).score
        for text in sayings
        for it in analyze(text).highlights
    ]
    yield (
        "Deleting a highlight lowers the score",
        f"{share([drop > 0 for drop in drops])}; by {np.mean(drops):.1f}",
    )


def speeches(analyze: Analyze, corpora: Path) -> Iterator[Check]:
    documents = defaultdict(list)
    for source in sources.SPEECHES:
        for document, text in sources.documents(corpora, source, "test"):
            if 10 <= len(text) <= 70:
                documents[document].append(text)
    openings = [lines[:_SPEECH_LINES] for lines in documents.values() if len(lines) >= _SPEECH_LINES]

    def rank(line: str, speech: Sequence[str]) -> int:
        return 1 + sum(analyze(other).score >= analyze(line).score for other in speech if other != line)

    best = set(examples.written("scorer/held-out/best-lines.txt"))
    own = [rank(line, speech) for speech in openings for line in speech if fingerprint(line) in best]
    planted = [
        rank(*pair) for pair in zip(examples.written("scorer/held-out/civic.txt"), openings, strict=False)
    ]
    for name, ranks in ("A speech's own best line", own), ("A written civic line, planted", planted):
        first, top = ranks.count(1), sum(place <= 3 for place in ranks)
        yield (
            f"{name}, among {_SPEECH_LINES} sentences",
            f"first in {first} of {len(ranks)}, top three in {top}; median rank {np.median(ranks):.0f}",
        )
