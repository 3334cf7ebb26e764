"""Grouping a sentence's tokens into bunsetsu."""

from collections.abc import Sequence

from kugiri.syntax.clauses import clause_type
from kugiri.syntax.maxent import SURE, MaxEnt
from kugiri.syntax.tokens import Token
from kugiri.syntax.units import Bunsetsu

_SYMBOLS = ("補助記号", "空白")
_ANCILLARY = ("助詞", "助動詞", "接頭辞")


def boundary_features(tokens: Sequence[Token], index: int) -> list[str]:
    """Of the gap after tokens[index]."""
    left, right = tokens[index].word, tokens[index + 1].word
    before = tokens[index - 1].word if index else left
    after = tokens[min(index + 2, len(tokens) - 1)].word
    return [
        "bias",
        f"left {left.surface}",
        f"right {right.surface}",
        f"left tag {left.tag} {left.usage} {left.form}",
        f"right tag {right.tag} {right.usage}",
        f"tags {left.tag} {left.usage} {left.form} {right.tag} {right.usage}",
        f"left and right tag {left.surface} {right.tag}",
        f"left tag and right {left.tag} {right.lemma}",
        f"words {left.surface} {right.lemma}",
        f"tags before {before.tag} {left.tag} {right.tag}",
        f"tags after {left.tag} {right.tag} {after.tag}",
        f"words after {right.surface} {after.surface}",
    ]


def boundaries(tokens: Sequence[Token], encoded: Sequence[float], model: MaxEnt) -> list[int]:
    """The index of each bunsetsu's last token."""
    found = []
    for index in range(len(tokens) - 1):
        logit = encoded[index]
        if abs(logit) < SURE:
            logit = model.logit(boundary_features(tokens, index), {"encoder": logit})
        if logit > 0 and ((right := tokens[index + 1].word).pos not in _SYMBOLS or right.subpos == "括弧開"):
            found.append(index)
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
