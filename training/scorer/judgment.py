"""Whether the scorer knows a good line that is no saying, and whether its praise and figures are right."""

from collections.abc import Iterator, Mapping, Sequence

from sklearn.metrics import roc_auc_score

from kugiri.impressiveness.network import FIGURES
from training.labelled import fingerprint
from training.scorer.believability import Analyze, Check, share
from training.scorer.examples import Example, table
from training.scorer.measures import trial

_SPEECH = 25  # sentences in each speech of held-out.tsv


def lines(
    analyze: Analyze, memorable: Sequence[str], ordinary: Mapping[str, Sequence[str]], own: Sequence[Example]
) -> Iterator[Check]:
    dull = {row[0]: row[1] for row in table("scorer/held-out/rewordings.tsv")}
    people = [(text, dull[fingerprint(text)]) for text in memorable if fingerprint(text) in dull]
    written = [(it.text, it.duller.text) for it in own if it.duller]
    for name, pairs in ("A person's memorable line", people), ("A model-written line", written):
        yield (
            f"{name} beats its dull rewording",
            share([analyze(a).score > analyze(b).score for a, b in pairs]),
        )
    texts, labels, weights = trial(memorable, [*ordinary["the web"], *ordinary["posts"]])
    scores = [analyze(text).score for text in texts]
    yield (
        f"AUC of {len(memorable)} lines of people's against the web and posts; with lengths equalised",
        f"{roc_auc_score(labels, scores):.2f}; {roc_auc_score(labels, scores, sample_weight=weights):.2f}",
    )
    for name, origins in ("Real", ("graded", "graded sayings")), ("Model-written", ("pairs", "traps")):
        graded = [(it.text, it.labels["praise"] > 0) for it in own if it.origin in origins]
        praised = [any(hint.kind == "quotable" for hint in analyze(text).hints) for text, _ in graded]
        yield from _agreement(f"{name} sentences, praise", praised, [good for _, good in graded])


def figures(analyze: Analyze, own: Sequence[Example]) -> Iterator[Check]:
    labelled = [it for it in own if FIGURES[0] in it.labels]
    found = [
        {it.kind for each in analyze(example.text).sentences for it in each.figures} for example in labelled
    ]
    given = [kind in kinds for kinds in found for kind in FIGURES]
    yield from _agreement("Figures", given, [it.labels[kind] > 0 for it in labelled for kind in FIGURES])


def speeches(analyze: Analyze) -> Iterator[Check]:
    """Praise is right where the sentence has grade 2 or more."""
    rows = table("lines/held-out.tsv")
    praised, named = [], []
    for start in range(0, len(rows), _SPEECH):
        speech = rows[start : start + _SPEECH]
        text = "\n".join(sentence for _, _, sentence in speech)
        hints = [(text.count("\n", 0, hint.start), hint.kind) for hint in analyze(text).hints]
        praised += [(number, "quotable") in hints for number in range(len(speech))]
        named += [
            figure.kind in speech[number][1]
            for sentence in analyze(text).sentences
            for figure in sentence.figures
            if ((number := text.count("\n", 0, figure.start)), "rhetoric") in hints
        ]
    yield from _agreement("Model-written speeches, praise", praised, [int(row[0]) >= 2 for row in rows])
    yield "Figures of the praised lines: right", share(named)


def _agreement(name: str, given: Sequence[bool], wanted: Sequence[bool]) -> Iterator[Check]:
    both = list(zip(given, wanted, strict=True))
    yield f"{name}: right", share([right for said, right in both if said])
    yield f"{name}: found", share([said for said, right in both if right])
