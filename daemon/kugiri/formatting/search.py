"""The one search that places every mark: dynamic programming over a sentence's gaps."""

import math
from collections.abc import Callable, Sequence

from msgspec import Struct

NEVER, EITHER, ALWAYS = (False,), (False, True), (True,)

_BEAM = 4.0  # a log probability

# The logit of a linefeed at a gap, given the gap of the previous one, the line's width so far, and a comma.
Judge = Callable[[int, int, int, bool], float]
# What a line of some width costs: at least this much, if it has not yet ended.
LineCost = Callable[[int, bool], float]


class Gap(Struct):
    """A place between characters, and the actions that the hard rules and the author's marks leave it."""

    index: int  # of the token before it, or of the token that it splits
    start: int = 0  # start..end holds the author's marks and whitespace
    end: int = 0
    commas: tuple[bool, ...] = NEVER
    linefeeds: tuple[bool, ...] = NEVER
    comma_logit: float = 0.0
    weighs_linefeed: bool = False  # whether the judge is asked
    linefeed_bonus: float = 0.0
    advance: int = 0  # the width of the text since the previous gap, with this one's whitespace
    indent: int = 0  # the width at which a new line starts here


class Action(Struct, frozen=True):
    comma: bool
    linefeed: bool
    linefeed_logit: float = 0.0


_State = tuple[int, int]  # the previous linefeed, and the line's width so far
_Path = tuple[Action, "_Path"] | None
_States = dict[_State, tuple[float, _Path]]  # with the best score and path to each


def search(
    gaps: Sequence[Gap], judge: Judge, cost: LineCost = lambda *_: 0.0, tail: int = 0, comma_width: int = 0
) -> list[Action]:
    """The actions with the greatest product of P(comma) × P(linefeed | comma).

    Restrictions never change a score, so the best actions stay the best once they are the author's: this
    is why a second pass changes nothing. `tail` is the width of the text after the last gap.
    """
    states: _States = {(-1, 0): (0.0, None)}
    for gap in gaps:
        reached: _States = {}
        for (line, before), (score, path) in states.items():
            for comma in gap.commas:
                filled = before + gap.advance + comma_width * comma
                total, logit = score + gap.comma_logit * comma, 0.0
                if gap.weighs_linefeed:
                    logit = judge(gap.index, line, filled, comma)
                    total -= math.log1p(math.exp(min(logit, 50.0)))
                for linefeed in gap.linefeeds:
                    if linefeed:
                        total += logit + gap.linefeed_bonus - cost(filled, True)
                    state = (gap.index, gap.indent) if linefeed else (line, filled)
                    if state not in reached or total > reached[state][0]:
                        reached[state] = total, (Action(comma, linefeed, logit), path)
        states = _pruned(reached, cost) if len(reached) > 2 else reached

    best = max(states, key=lambda state: states[state][0] - cost(state[1] + tail, True))
    actions = []
    path = states[best][1]
    while path:
        action, path = path
        actions.append(action)
    return actions[::-1]


def _pruned(states: _States, cost: LineCost) -> _States:
    """Drops each state that is well behind one with as much room on its line."""
    kept = {}
    best = -math.inf
    for state in sorted(states, key=lambda state: (state[1], -states[state][0])):
        score = states[state][0] - cost(state[1], False)
        if score > best - _BEAM:
            kept[state] = states[state]
            best = max(best, score)
    return kept
