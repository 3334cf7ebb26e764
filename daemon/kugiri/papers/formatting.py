"""Murata, Ohno and Matsubara: Automatic Text Formatting for Social Media.

Commas are placed first (section 3.1) and linefeeds afterwards (3.2), each by a maximum-entropy model of the
bunsetsu boundaries and by dynamic programming. The paper's input is parsed by hand, and ours by kugiri.
Table 2 is in `formatting/features.py`, since kugiri's own linefeed model builds on it.
"""

from collections.abc import Set
from functools import cache, partial
from pathlib import Path

from msgspec import Struct

from kugiri.formatting.features import Features, bucket
from kugiri.formatting.formatter import Formatter
from kugiri.formatting.linefeeds import LinefeedModel
from kugiri.formatting.maxent import MaxEnt, logit
from kugiri.formatting.search import ALWAYS, EITHER, Gap, search
from kugiri.models import weights
from kugiri.options import Options, Style
from kugiri.text.scripts import script

FILE = "paper.json"
_DECIDED = 40.0  # a logit that no linefeed outweighs


class Weights(Struct, frozen=True):
    commas: dict[Style, MaxEnt]
    linefeeds: MaxEnt


def formatter(models: Path) -> Formatter:
    fitted = weights.read(models / FILE, Weights)
    return Formatter(partial(_commas, fitted.commas), LinefeedModel(fitted.linefeeds))


def _commas(
    models: dict[Style, MaxEnt], features: Features, options: Options, kept: Set[int]
) -> dict[int, float]:
    """Equation 1: the likeliest commas, each given the one before it. Those that are `kept` stay."""
    model = models[options.style]
    alone = cache(lambda gap: logit(model, table_1(features, gap)))

    def judge(gap: int, previous: int, *_: object) -> float:
        return alone(gap) + logit(model, table_1_since_comma(features, gap, previous))

    # The search for breaks serves for commas too, as it does in the paper.
    gaps = [
        Gap(at, linefeeds=ALWAYS if at in kept else EITHER, weighs_linefeed=True)
        for at in features.last_tokens[:-1]
    ]
    return {
        gap.index: _DECIDED for gap, action in zip(gaps, search(gaps, judge), strict=True) if action.linefeed
    }


def table_1(features: Features, gap: int) -> list[str]:
    """The rows that do not depend on the previous comma, for the bunsetsu that ends at the gap."""
    tokens, bunsetsu, heads = features.tokens, features.bunsetsu, features.heads
    here, final = features.owner(gap), len(heads) - 1
    last, head, following = bunsetsu[here].last_word, heads[here], tokens[gap + 1].word
    between = range(here + 1, head)

    # Morphological information, and commas inserted between clauses
    found = [*features.in_both_tables(gap), f"first morpheme of the next {following.tag}"]
    if last.pos == "助詞":
        found.append(f"particle {last.surface}")

    # Commas indicating clear dependency relations
    if any(bunsetsu[other].clause for other in between):
        found.append("depends beyond the next clause")

    # Commas avoiding reading mistakes and reading difficulty
    before = script(tokens[gap].word.surface[-1])
    if before in ("kanji", "katakana") and before == script(following.surface[0]):
        found.append(f"both {before}")

    # Commas indicating the subject
    if bunsetsu[here].clause == "topic":
        start = features.last_tokens[first - 1] if (first := features.phrase_starts[here]) else -1
        verb = any(heads[other] == head and bunsetsu[other].last_word.pos == "動詞" for other in between)
        found += (
            f"topic depends on the next {head == here + 1}",
            f"topic is では {gap > 0 and tokens[gap - 1].word.surface == 'で'}",
            f"topic length {bucket(_characters(features, start, gap), 2, 4, 7, 11, 20)}",
            f"topic shares its head with a verb {verb}",
        )

    # Commas inserted after a conjunction or adverb at the beginning of a sentence
    if here == 0 and last.pos in ("接続詞", "副詞"):
        found.append(f"sentence-initial {last.pos}")

    # Commas inserted between parallel words or phrases
    if last.pos == bunsetsu[here + 1].last_word.pos == "名詞":
        found.append("parallel nouns")
    verbs = [at for at in range(here, final) if heads[at] == final and bunsetsu[at].head_word.pos == "動詞"]
    if len(verbs) > 1 and verbs[0] == here:
        found.append("parallel verbs")
    return found


def table_1_since_comma(features: Features, gap: int, previous: int) -> list[str]:
    """The rows that do: a closed dependency structure, and the number of characters."""
    return [
        f"closed {features.is_closed(gap, previous)}",
        f"characters since the comma {bucket(_characters(features, previous, gap), 1, 3, 21)}",
    ]


def _characters(features: Features, previous: int, gap: int) -> int:
    return sum([len(token.word.surface) for token in features.tokens[previous + 1 : gap + 1]])
