"""The one search that places every mark: dynamic programming over a sentence's gaps."""

import math
from collections.abc import Sequence
from typing import Protocol

from msgspec import Struct

NEVER, EITHER, ALWAYS = (False,), (False, True), (True,)

_BEAM = 4.0  # a log probability


class Gap(Struct):
    """A place between characters, and the actions that the hard rules and the author's marks leave it."""

    index: int  # of the token before it, or of the token that it splits
    start: int  # start..end holds the author's marks and whitespace
    end: int
    commas: tuple[bool, ...] = NEVER
    linefeeds: tuple[bool, ...] = NEVER
    weighs_comma: bool = False  # whether the models are asked
    weighs_linefeed: bool = False
    comma_bonus: float = 0.0
    linefeed_bonus: float = 0.0
    advance: int = 0  # the width of the text since the previous gap, with this one's whitespace
    indent: int = 0  # the width at which a new line starts here


class Action(Struct, frozen=True):
    comma: bool
    linefeed: bool
    comma_logit: float
    linefeed_logit: float


class Judge(Protocol):
    comma_width: int

    def comma(self, gap: int, previous: int) -> float:
        """The logit of a comma, given the gap of the previous one."""

    def linefeed(self, gap: int, previous: int, filled: int, comma: bool) -> float:
        """The logit of a linefeed, given the gap of the previous one and the line's width so far."""

    def line(self, filled: int, ended: bool) -> float:
        """What a line of this width costs: at least this much if it has not yet ended."""


_State = tuple[int, int, int]  # the previous comma, the previous linefeed, the line's width so far
_Path = tuple[Action, "_Path"] | None
_States = dict[_State, tuple[float, _Path]]  # with the best score and path to each


def _log_probabilities(logit: float) -> tuple[float, float]:
    """Of no, and of yes."""
    no = -math.log1p(math.exp(min(logit, 50.0)))
    return no, no + logit


def search(gaps: Sequence[Gap], tail: int, judge: Judge) -> list[Action]:
    """The actions with the greatest product of P(comma) × P(linefeed | comma).

    Restrictions never change a score, so the best actions stay the best once they are the author's: this
    is why a second pass changes nothing. `tail` is the width of the text after the last gap.
    """
    states: _States = {(-1, -1, 0): (0.0, None)}
    for gap in gaps:
        reached: _States = {}
        for (last_comma, line, before), (score, path) in states.items():
            comma_logit = judge.comma(gap.index, last_comma) if gap.weighs_comma else 0.0
            comma_scores = _log_probabilities(comma_logit)
            for comma in gap.commas:
                filled = before + gap.advance + judge.comma_width * comma
                logit = judge.linefeed(gap.index, line, filled, comma) if gap.weighs_linefeed else 0.0
                linefeed_scores = _log_probabilities(logit)
                so_far = score + comma_scores[comma] + gap.comma_bonus * comma
                next_comma = gap.index if comma else last_comma
                for linefeed in gap.linefeeds:
                    total = so_far + linefeed_scores[linefeed]
                    if linefeed:
                        total += gap.linefeed_bonus - judge.line(filled, True)
                    state = (next_comma, gap.index, gap.indent) if linefeed else (next_comma, line, filled)
                    if state not in reached or total > reached[state][0]:
                        reached[state] = total, (Action(comma, linefeed, comma_logit, logit), path)
        states = _pruned(reached, judge) if len(reached) > 2 else reached

    best = max(states, key=lambda state: states[state][0] - judge.line(state[2] + tail, True))
    actions = []
    path = states[best][1]
    while path:
        action, path = path
        actions.append(action)
    return actions[::-1]


def _pruned(states: _States, judge: Judge) -> _States:
    """Drops each state that is well behind one with as much room on its line."""
    kept = {}
    best = -math.inf
    for state in sorted(states, key=lambda state: (state[2], -states[state][0])):
        score = states[state][0] - judge.line(state[2], False)
        if score > best - _BEAM:
            kept[state] = states[state]
            best = max(best, score)
    return kept
