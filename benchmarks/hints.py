"""Prints a seeded sample of hints, for judging, and the share of sentences with advice."""

import argparse
import random
import re
from collections import defaultdict
from pathlib import Path

from kugiri.engine import Analysis, Engine
from kugiri.hints.hint import KINDS, Hint
from kugiri.hints.wording import message
from kugiri.impressiveness.scorer import Scorer
from kugiri.models.weights import SHIPPED
from kugiri.options import Options
from kugiri.syntax.tokens import Tokenizer
from training.corpora import rows, sentences

TOKYO = "prose/speech/tokyo-assembly"
DRAFT = 20  # paragraphs
SPEECH = Options.of("speech", commas=False, linefeeds=False)
CONTEXT = {"repeated_ending": 2, "mixed_register": 1, "flat_close": 2, "padding": 1}  # sentences before
SHORT = 70  # characters: no longer sentence is praised


def arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpora", type=Path)
    parser.add_argument("--sources", nargs="+", default=("prose/speech/diet", TOKYO))
    parser.add_argument("--split", choices=("train", "dev", "test"), default="test")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--skip", type=int, default=0, help="paragraphs of the shuffle to pass over")
    parser.add_argument("--paragraphs", type=int, default=200)
    parser.add_argument("--matching", default="", help="of those, only the ones that hold this pattern")
    parser.add_argument("--scoring", type=float, help="or a short sentence with this score: for rare kinds")
    parser.add_argument("--plenary", action="store_true", help="prepared speeches, not single paragraphs")
    parser.add_argument("--kinds", nargs="*", choices=KINDS, default=KINDS)
    parser.add_argument("--show", type=int, default=20, help="hints of each kind")
    return parser.parse_args()


def paragraphs(chosen: argparse.Namespace) -> list[str]:
    texts = list(
        dict.fromkeys(row.text for name in chosen.sources for row in rows(chosen.corpora, name, chosen.split))
    )
    random.Random(chosen.seed).shuffle(texts)
    texts = [text for text in texts[chosen.skip :][: chosen.paragraphs] if re.search(chosen.matching, text)]
    if chosen.scoring is None:
        return texts
    tokenize, score = Tokenizer().tokenize, Scorer.load(SHIPPED).score
    return [
        text
        for text in texts
        if any(len(it) <= SHORT and score(tokenize(it)).score >= chosen.scoring for it in sentences(text))
    ]


def plenary_speeches(chosen: argparse.Namespace) -> list[str]:
    """Plenary sittings are read from scripts. Their minutes are cut, in order, into drafts."""
    texts = [row.text for row in rows(chosen.corpora, TOKYO, chosen.split) if "会議録" in str(row.doc)]
    texts = texts[chosen.skip :][: chosen.paragraphs]
    return ["\n\n".join(texts[at : at + DRAFT]) for at in range(0, len(texts), DRAFT)]


def shown(text: str, analysis: Analysis, index: int, hint: Hint) -> str:
    start = analysis.sentences[max(0, index - CONTEXT.get(hint.kind, 0))].start
    end = analysis.sentences[index].end
    marked = f"{text[start : hint.start]}【{text[hint.start : hint.end]}】{text[hint.end : end]}"
    return f"{analysis.sentences[index].score:.0f} {marked} → {message(hint, 'ja')}"


def main() -> None:
    chosen, engine = arguments(), Engine.load()
    found = defaultdict(list)
    total = advised = 0
    for text in plenary_speeches(chosen) if chosen.plenary else paragraphs(chosen):
        analysis = engine.analyze(text, SPEECH)
        total += len(analysis.sentences)
        for index, sentence in enumerate(analysis.sentences):
            hints = [hint for hint in analysis.hints if sentence.start <= hint.start < sentence.end]
            advised += any(hint.level == "advice" for hint in hints)
            for hint in hints:
                found[hint.kind].append(shown(text, analysis, index, hint))
    for kind in chosen.kinds:
        print(f"## {kind}: {len(found[kind])}")
        for number, line in enumerate(found[kind][: chosen.show], 1):
            print(number, line)
    print(f"Advice on {advised} of {total} sentences ({advised / max(total, 1):.1%})")


if __name__ == "__main__":
    main()
