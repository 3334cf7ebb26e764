"""Grouping a sentence's tokens into bunsetsu."""

from collections.abc import Sequence

from kugiri.syntax.clauses import clause_type
from kugiri.syntax.doc import Bunsetsu
from kugiri.syntax.tokens import Token

_SYMBOLS = ("補助記号", "空白")
_ANCILLARY = ("助詞", "助動詞", "接頭辞")


def boundaries(tokens: Sequence[Token], logits: Sequence[float]) -> list[int]:
    """The index of each bunsetsu's last token. A symbol stays with the word before it."""
    found = [
        gap
        for gap, logit in enumerate(logits[:-1])
        if logit > 0 and ((right := tokens[gap + 1].word).pos not in _SYMBOLS or right.subpos == "括弧開")
    ]
    return [*found, len(tokens) - 1]


def grouped(tokens: tuple[Token, ...], last_tokens: Sequence[int]) -> tuple[Bunsetsu, ...]:
    found = []
    first = 0
    for last in last_tokens:
        members = tokens[first : last + 1]
        words = [token.word for token in members if token.word.pos not in _SYMBOLS] or [members[0].word]
        independent = [word for word in words if word.pos not in _ANCILLARY] or words
        clause = clause_type(words, final=last == len(tokens) - 1)
        found.append(Bunsetsu(members, independent[-1], words[-1], clause))
        first = last + 1
    return tuple(found)
