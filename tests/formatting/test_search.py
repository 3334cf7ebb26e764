import itertools
import math
import random

import pytest

from kugiri.formatting.search import ALWAYS, EITHER, NEVER, Gap, search


def cost(filled, ended):
    return 100.0 * max(filled - 24, 0)


def score(gaps, actions, judge):
    total, previous, filled = 0.0, -1, 0
    for gap, (comma, linefeed) in zip(gaps, actions, strict=True):
        filled += gap.advance + 2 * comma
        for logit, yes in (gap.comma_logit, comma), (judge(gap.index, previous, filled, comma), linefeed):
            total -= math.log1p(math.exp(-logit if yes else logit))
        if linefeed:
            total -= cost(filled, True)
            previous, filled = gap.index, 0
    return total - cost(filled + 6, True)


@pytest.mark.parametrize("seed", range(10))
def test_the_search_finds_what_trying_everything_finds(seed):
    def judge(*situation):
        return random.Random(repr((seed, situation))).uniform(-2, 2)

    chance = random.Random(seed)
    choices = [EITHER, EITHER, EITHER, NEVER, ALWAYS]
    gaps = [
        Gap(
            index,
            commas=chance.choice(choices),
            linefeeds=chance.choice(choices),
            comma_logit=chance.uniform(-2, 2),
            weighs_linefeed=True,
            advance=chance.randint(2, 10),
        )
        for index in range(5)
    ]
    everything = itertools.product(*(itertools.product(gap.commas, gap.linefeeds) for gap in gaps))
    best = max(everything, key=lambda actions: score(gaps, actions, judge))
    assert [(action.comma, action.linefeed) for action in search(gaps, judge, cost, 6, 2)] == list(best)
