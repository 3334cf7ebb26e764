"""Measures hints: on excerpts beside textlint, and on real speeches."""

import json
import random
import re
import subprocess
import tempfile
from collections import Counter, defaultdict
from pathlib import Path
from typing import Annotated, NamedTuple

import typer

from kugiri.analysis import Hint, apply
from kugiri.engine import Engine
from kugiri.options import Options
from training import tables
from training.corpora import rows

TOKYO = "prose/speech/tokyo-assembly"
DRAFT = 20  # paragraphs
TEXTLINT_RULES = ("preset-ja-technical-writing", "preset-japanese", "ja-no-abusage")

app = typer.Typer(help=__doc__, add_completion=False)
Split = Annotated[str, typer.Option(help="train, dev or test")]


class Excerpt(NamedTuple):
    kind: str  # of its fault, or "sound"
    occasion: str  # or "-"
    words: str  # the faulty ones, or "-"
    text: str


class Finding(NamedTuple):
    start: int
    end: int
    fixes: bool
    name: str


def advice(engine: Engine, text: str, occasion: str | None = None) -> list[Hint]:
    hints = engine.analyze(text, Options.of("speech", commas=False, linefeeds=False, occasion=occasion)).hints
    return [hint for hint in hints if hint.level == "advice"]


def by_kugiri(excerpts: list[Excerpt]) -> list[list[Finding]]:
    engine = Engine()
    found = (advice(engine, it.text, None if it.occasion == "-" else it.occasion) for it in excerpts)
    return [[Finding(it.start, it.end, bool(it.edits), it.kind) for it in hints] for hints in found]


def by_textlint(excerpts: list[Excerpt], home: Path) -> list[list[Finding]]:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "rules.json").write_text(json.dumps({"rules": dict.fromkeys(TEXTLINT_RULES, True)}))
        for number, excerpt in enumerate(excerpts):
            (folder / f"{number}.txt").write_text(excerpt.text, "utf-8")
        command = [
            "npx",
            "textlint",
            "--config",
            folder / "rules.json",
            "-f",
            "json",
            "-o",
            folder / "out.json",
        ]
        subprocess.run([*command, *folder.glob("*.txt")], cwd=home, check=False)  # it fails on any finding
        files = json.loads((folder / "out.json").read_text("utf-8"))
    files.sort(key=lambda file: int(Path(file["filePath"]).stem))
    return [[Finding(*it["range"], "fix" in it, it["ruleId"]) for it in file["messages"]] for file in files]


def on_the_fault(excerpt: Excerpt, findings: list[Finding]) -> list[Finding]:
    """Where the faulty words are not given as they stand in the text, any finding counts."""
    places = [match.span() for match in re.finditer(re.escape(excerpt.words), excerpt.text)]
    return [
        it for it in findings if not places or any(it.start < end and start < it.end for start, end in places)
    ]


def score(name: str, excerpts: list[Excerpt], findings: list[list[Finding]], show: bool) -> None:
    total, found, fixed = Counter(it.kind for it in excerpts), Counter[str](), 0
    for excerpt, each in zip(excerpts, findings, strict=True):
        sound = excerpt.kind == "sound"
        hits = each if sound else on_the_fault(excerpt, each)
        found[excerpt.kind] += bool(hits)
        fixed += not sound and any(hit.fixes for hit in hits)
        if show and bool(hits) == sound:
            print(*excerpt, *(f"{it.name}:{excerpt.text[it.start : it.end]}" for it in each), sep="\t")
    alarms, sounds = found.pop("sound", 0), total.pop("sound", 0)
    print(f"{name}: {found.total()} of {total.total()} faults are caught, {fixed} with a fix")
    print(f"  False alarms on {alarms} of {sounds} sound excerpts")
    print("  " + ", ".join(f"{kind} {found[kind]}/{count}" for kind, count in total.items()))


@app.command()
def excerpts(
    file: Path,
    textlint: Annotated[
        Path | None, typer.Option(help="A folder where npm has installed it and its rules.")
    ] = None,
    show: Annotated[bool, typer.Option(help="List the misses and false alarms.")] = False,
) -> None:
    """Faults caught and false alarms, in a file of `Excerpt`s with tabs between their fields."""
    lines = file.read_text("utf-8").splitlines()
    cases = [Excerpt(*line.split("\t")) for line in lines if line and not line.startswith("#")]
    score("kugiri", cases, by_kugiri(cases), show)
    if textlint:
        score("textlint", cases, by_textlint(cases, textlint), False)


def shown(text: str, hint: Hint) -> str:
    start, end = max(0, hint.start - 15), hint.end + 15
    line = f"{text[start : hint.start]}【{text[hint.start : hint.end]}】{text[hint.end : end]} {hint.message}"
    after = apply(text, hint.edits)
    return (line + f" → {after[start : end + len(after) - len(text)]}" * bool(hint.edits)).replace("\n", "")


@app.command()
def speeches(
    corpora: Path,
    split: Split = "dev",
    paragraphs: int = 1000,
    show: int = 0,
    seed: int = 0,
    write: Annotated[bool, typer.Option("--write", help="Put the table in docs/figures.md.")] = False,
) -> None:
    """How often each kind of advice falls on scripted speeches, with a sample of each to judge."""
    texts = [row.text for row in rows(corpora, TOKYO, split) if "会議録" in str(row.doc)][:paragraphs]
    engine, found, total, advised = Engine(), defaultdict(list), 0, 0
    for text in ("\n\n".join(texts[at : at + DRAFT]) for at in range(0, len(texts), DRAFT)):
        analysis = engine.analyze(text, Options.of("speech", commas=False, linefeeds=False))
        hints = [hint for hint in analysis.hints + analysis.more_hints if hint.level == "advice"]
        total += len(analysis.sentences)
        advised += sum(any(it.start <= hint.start < it.end for hint in hints) for it in analysis.sentences)
        for hint in hints:
            found[hint.kind].append(shown(text, hint))
    kinds = sorted(found, key=lambda kind: -len(found[kind]))
    for kind in kinds if show else ():
        print(kind, *random.Random(seed).sample(found[kind], min(show, len(found[kind]))), sep="\n  ")
    commonest = ", ".join(f"`{kind}` ({len(found[kind])})" for kind in kinds[:5])
    row = f"{total:,}", f"{advised} ({advised / total:.1%})", commonest
    table = tables.Table("Real speeches", ("Sentences", "With advice", "The commonest kinds"), [row])
    tables.show([table], tables.FIGURES if write else None)


if __name__ == "__main__":
    app()
