"""Hedges stacked in one sentence. They are listed in ../lexicons/hedge.txt."""

import re
from collections.abc import Sequence

from kugiri.hints import matcher
from kugiri.hints.hint import GLARING, Hint
from kugiri.hints.utterance import Utterance

_STACK = 3
_EVERYDAY = frozenset({"思う", "思われる", "存じる", "考えられる", "言える", "いえる"})
_REACH = 32  # characters
_ANOTHER_CLAIM = re.compile(
    "(?:[まで]す|ました|ません|[るいた])(?:が|けれど|けど|ので(?!は)|から|し)|あるいは"
)


def _is_double(first: matcher.Match, second: matcher.Match) -> bool:
    """たぶんおそらく, and 可能性もあるかもしれない, but not ではないかと思う."""
    return second.first - first.last <= 2 and _EVERYDAY.isdisjoint((first.phrase, second.phrase))


def stacked(said: Utterance, hedges: Sequence[matcher.Match]) -> Hint | None:
    """The fix takes out those that can go without a change to the other words."""
    for at, first in enumerate(hedges):
        begin = said.offsets[first.last + 1]
        joint = _ANOTHER_CLAIM.search(said.own, begin, begin + _REACH)
        near = [
            it for it in hedges[at:] if said.offsets[it.first] <= (joint.start() if joint else begin + _REACH)
        ]
        if len(near) >= _STACK or (len(near) == 2 and _is_double(*near)):
            start, end = said.tokens[first.first].start, said.tokens[near[-1].last].end
            message = first.rule.reason.format("」「".join(it.phrase for it in near[:4]))
            edits = tuple(filter(None, (matcher.fix(said, it) for it in near)))
            return Hint(start, end, "hedge", message, GLARING + 0.1 * len(near), edits)
    return None
