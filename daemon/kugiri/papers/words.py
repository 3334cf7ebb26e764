"""The impressiveness paper's Table 1: words far more frequent in impressive sentences than in others."""

from collections import Counter
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from kugiri.models import weights
from kugiri.papers.bounds import LEAST_RATIO, LEAST_USES
from kugiri.syntax.tokens import Token, Tokenizer

FILE = "scorer-words.json"  # the counts in our own training data

# Its 愛さ, 愛し and 愛する are one word here, and UniDic reads この世 as この and 世.
PAPER = (
    "幸福", "友情", "青春", "悲しみ", "存在", "我々", "不幸", "恋愛", "恋", "孤独", "世", "愛する",
    "あらゆる", "お前", "瞬間", "人生", "未来", "幸せ", "喜び", "女", "運命", "死ぬ", "人々", "感動",
)  # fmt: skip

# The paper's six. Its tagger counts pronouns as nouns, and calls 形状詞 adjectival verbs.
_PARTS_OF_SPEECH = frozenset({"名詞", "代名詞", "動詞", "形容詞", "形状詞", "連体詞", "感動詞"})


class Count(NamedTuple):
    word: str
    positive: int
    negative: int

    @property
    def ratio(self) -> float:
        return self.positive / (self.positive + self.negative)


def unigrams(tokens: Sequence[Token]) -> list[str]:
    return [
        token.word.base if token.word.conjugation else token.word.surface  # UniDic's base of 我々 is 我我
        for token in tokens
        if token.word.pos in _PARTS_OF_SPEECH
    ]


def counts(labelled: Iterable[tuple[str, bool]]) -> list[Count]:
    """Every word of a positive sentence, the most characteristic first."""
    tally: dict[bool, Counter[str]] = {True: Counter(), False: Counter()}
    tokenizer = Tokenizer()
    for text, impressive in labelled:
        tally[impressive].update(unigrams(tokenizer.tokenize(text)))
    found = [Count(word, positive, tally[False][word]) for word, positive in tally[True].items()]
    return sorted(found, key=lambda count: (-count.ratio, -count.positive, count.word))


def shipped_counts(models: Path = weights.SHIPPED) -> list[Count]:
    return weights.read(models / FILE, list[Count])


def characteristic(
    found: Iterable[Count], ratio: float = LEAST_RATIO, least: int = LEAST_USES
) -> list[Count]:
    return [count for count in found if count.ratio >= ratio and count.positive >= least]


def against_the_paper(found: Iterable[Count]) -> str:
    listed = {count.word for count in found}
    again = [word for word in PAPER if word in listed]
    missing = [word for word in PAPER if word not in listed]
    return (
        f"Found {len(again)} of the paper's {len(PAPER)} words again: {' '.join(again) or 'none'}."
        f" Not found: {' '.join(missing) or 'none'}."
    )
