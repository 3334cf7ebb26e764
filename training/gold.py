"""Authors' commas and a treebank's trees, laid over the tokens of the text without its marks."""

from collections.abc import Sequence
from itertools import accumulate

from kugiri.syntax.tokens import Token
from kugiri.text.marks import COMMAS, MARKS, unmarked
from training.corpora import Row


def offsets(text: str, marks: str = COMMAS) -> set[int]:
    """Where the given marks stand, counted in the text without any mark."""
    found = set()
    at = 0
    for character in text:
        if character in marks:
            found.add(at)
        at += character not in MARKS
    return found


def at_gaps(tokens: Sequence[Token], places: set[int]) -> list[bool]:
    """For each token, whether one of the places lies in the gap after it."""
    limits = [token.start for token in tokens[1:]] + [tokens[-1].end]
    return [token.end in places or limit in places for token, limit in zip(tokens, limits, strict=True)]


def bunsetsu_ends(row: Row) -> list[int]:
    return list(accumulate(len(unmarked(bunsetsu)) for bunsetsu in row.bunsetsu))


def token_heads(tokens: Sequence[Token], row: Row) -> list[int]:
    """For each token that ends a bunsetsu, the token that ends its head; otherwise -1."""
    ending_at = {token.end: index for index, token in enumerate(tokens)}
    last_tokens = [ending_at.get(end, -1) for end in bunsetsu_ends(row)]
    heads = [-1] * len(tokens)
    for last, head in zip(last_tokens, row.heads, strict=True):
        if 0 <= head < len(last_tokens) and 0 <= last < last_tokens[head]:
            heads[last] = last_tokens[head]
    return heads
