"""Characteristic words that go with a draft's topic. `training/hints.py` learns which."""

from collections import Counter
from collections.abc import Iterable
from functools import cache

from kugiri.models import weights
from kugiri.syntax.tokens import Token

FILE = "hints.json"
# For a topic noun, its characteristic words with the strength of each association.
Associations = dict[str, dict[str, int]]

_TOPICAL = ("一般", "サ変可能", "形状詞可能", "サ変形状詞可能")
_TIMES = ("日常", "明日", "瞬間", "一生", "未来", "永遠")
_EVERYDAY = ("明日", "日常", "自然")
_UNSUGGESTED = ("失敗", "後悔", "信頼", "世界", "過去", "人間", "経験", "教育", "平和")
_MAIN_TOPICS = 16


def nouns(tokens: Iterable[Token]) -> tuple[str, ...]:
    """Those that can be a topic: not 今日, ため or 回."""
    words = [token.word for token in tokens if token.word.subpos == "普通名詞"]
    return tuple([word.base for word in words if word.usage in _TOPICAL or word.base in _TIMES])


@cache
def _associations() -> Associations:
    return weights.read(weights.SHIPPED / FILE, Associations)


@cache
def themes() -> frozenset[str]:
    """What sayings speak of: 希望, 努力, 人生."""
    suggested = {word for words in _associations().values() for word in words}
    return frozenset(suggested.difference(_EVERYDAY).union(_UNSUGGESTED))


def fitting_words(draft: Counter[str]) -> list[str]:
    """The words that best fit a draft's nouns, best first."""
    associations = _associations()
    topics = sorted(filter(associations.__contains__, draft), key=draft.__getitem__, reverse=True)
    fit: dict[str, float] = {}
    for topic in topics[:_MAIN_TOPICS]:
        for word, strength in associations[topic].items():
            fit[word] = fit.get(word, 0.0) + strength * draft[topic]
    distinct: dict[str, str] = {}
    for word in sorted(fit, key=fit.__getitem__, reverse=True):
        distinct.setdefault(word[0], word)  # 幸せ or 幸福, 愛 or 愛情
    return list(distinct.values())
