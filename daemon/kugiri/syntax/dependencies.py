"""Dependencies between bunsetsu. Every head lies to the right, so one pass with a stack finds the tree."""

from collections.abc import Callable, Sequence

import numpy as np
from numpy.typing import NDArray

from kugiri.syntax.maxent import SURE, MaxEnt
from kugiri.syntax.units import Bunsetsu


def attach(count: int, depends: Callable[[int, int], bool]) -> tuple[int, ...]:
    """Each bunsetsu's head, from fewer than 2 × count questions: "does this one depend on that one?"."""
    heads = [-1] * count
    waiting = [0]
    for head in range(1, count):
        while waiting and (head == count - 1 or depends(waiting[-1], head)):
            heads[waiting.pop()] = head
        waiting.append(head)
    return tuple(heads)


def _ending(bunsetsu: Bunsetsu) -> str:
    word = bunsetsu.last_word
    return word.surface + word.subpos if word.pos == "助詞" else f"{word.tag} {word.usage} {word.form}"


def arc_features(bunsetsu: Sequence[Bunsetsu], dependent: int, head: int) -> list[str]:
    left, right, following = bunsetsu[dependent], bunsetsu[head], bunsetsu[head + 1]
    ending, head_ending, head_tag = _ending(left), _ending(right), right.head_word.tag
    opens = left.tokens[0].word.subpos == "括弧開"
    distance = min(head - dependent, 5)
    return [
        "bias",
        f"ending {ending} {distance}",
        f"endings {ending} {head_ending}",
        f"endings apart {ending} {head_ending} {distance > 1}",
        f"head tag {ending} {head_tag} {right.tokens[0].word.pos} {distance > 1}",
        f"head {ending} {right.head_word.lemma}",
        f"head begins {ending} {right.tokens[0].word.lemma}",
        f"word {left.head_word.lemma} {ending} {right.head_word.pos}",
        f"word and ending {left.head_word.lemma} {head_ending}",
        f"head word {right.head_word.lemma} {head_ending}",
        f"tags {left.head_word.tag} {left.head_word.usage} {ending} {head_tag} {right.head_word.usage}",
        f"clauses {ending} {left.clause} {right.clause} {dependent == 0}",
        f"following {ending} {head_ending} {_ending(following)}",
        f"following word {ending} {right.head_word.pos} {following.head_word.lemma}",
        f"following tag {ending} {head_ending} {following.head_word.tag} {head + 2 == len(bunsetsu)}",
        f"brackets {opens} {left.tokens[-1].word.tag} {right.tokens[-1].word.tag}",
        f"same word {left.head_word.lemma == right.head_word.lemma}",
    ]


def arc_odds(arcs: NDArray[np.float32], last_tokens: Sequence[int]) -> NDArray[np.float32]:
    """[i, j]: the encoder's logit that bunsetsu i depends on j, and not on one further right."""
    scores = arcs.take(last_tokens, 0).take(last_tokens, 1)
    further = np.logaddexp.accumulate(scores[:, :0:-1], axis=1)[:, ::-1]
    odds: NDArray[np.float32] = scores[:, :-1] - further
    return odds


def heads(bunsetsu: Sequence[Bunsetsu], odds: NDArray[np.float32] | None, model: MaxEnt) -> tuple[int, ...]:
    def depends(dependent: int, head: int) -> bool:
        logit = 0.0 if odds is None else odds.item(dependent, head)
        if abs(logit) < SURE:
            logit = model.logit(arc_features(bunsetsu, dependent, head), {"encoder": logit})
        return logit > 0

    return attach(len(bunsetsu), depends)
