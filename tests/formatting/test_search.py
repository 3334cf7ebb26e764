import itertools
import math
import random

import pytest

from kugiri.formatting.search import ALWAYS, EITHER, NEVER, Gap, search


class RandomJudge:
    comma_width = 2

    def __init__(self, seed):
        self.seed = seed

    def comma(self, *situation):
        return random.Random(repr((self.seed, situation))).uniform(-2, 2)

    linefeed = comma

    def line(self, filled, ended):
        return 100.0 * max(filled - 24, 0)


def score(gaps, actions, judge):
    total, last_comma, last_linefeed, filled = 0.0, -1, -1, 0
    for gap, (comma, linefeed) in zip(gaps, actions, strict=True):
        filled += gap.advance + 2 * comma
        for logit, yes in (
            (judge.comma(gap.index, last_comma), comma),
            (judge.linefeed(gap.index, last_linefeed, filled, comma), linefeed),
        ):
            total -= math.log1p(math.exp(-logit if yes else logit))
        if comma:
            last_comma = gap.index
        if linefeed:
            total -= judge.line(filled, True)
            last_linefeed, filled = gap.index, 0
    return total - judge.line(filled + 6, True)


@pytest.mark.parametrize("seed", range(10))
def test_the_search_finds_what_trying_everything_finds(seed):
    chance, judge = random.Random(seed), RandomJudge(seed)
    choices = [EITHER, EITHER, EITHER, NEVER, ALWAYS]
    gaps = [
        Gap(
            index,
            0,
            0,
            chance.choice(choices),
            chance.choice(choices),
            True,
            True,
            advance=chance.randint(2, 10),
        )
        for index in range(5)
    ]
    everything = itertools.product(*(itertools.product(gap.commas, gap.linefeeds) for gap in gaps))
    best = max(everything, key=lambda actions: score(gaps, actions, judge))
    assert [(action.comma, action.linefeed) for action in search(gaps, 6, judge)] == list(best)
