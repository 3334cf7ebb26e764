"""Dependencies between bunsetsu. Every head lies to the right, so one pass with a stack finds the tree."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray


def heads(arcs: NDArray[np.float32], last_tokens: Sequence[int]) -> tuple[int, ...]:
    """Each bunsetsu takes the first head that the encoder prefers to all those further right together."""
    final = len(last_tokens) - 1
    found = [*[final] * final, -1]
    if final > 1:
        scores = arcs.take(last_tokens, 0).take(last_tokens, 1)
        preferred = scores[:, :-1] > np.logaddexp.accumulate(scores[:, :0:-1], axis=1)[:, ::-1]
        waiting = [0]
        for head in range(1, final):
            while waiting and preferred.item(waiting[-1], head):
                found[waiting.pop()] = head
            waiting.append(head)
    return tuple(found)
