"""Learns which characteristic words go with which topics."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from itertools import groupby
from pathlib import Path

from kugiri.hints.topics import FILE, Associations, nouns
from kugiri.models import weights
from kugiri.syntax.tokens import Tokenizer
from training.corpora import Row, rows

SAYINGS = "impressive/quotations"
ORDINARY = (
    "impressive/ordinary-tatoeba",
    "prose/speech/diet",
    "prose/speech/tokyo-assembly",
    "prose/article/wikinews",
    "prose/article/jaquad",
    "prose/article/aozora-postwar",
    "prose/article/aozora-translations",
    "prose/post/persona-chat",
    "prose/post/party-chat",
    "prose/post/film-chat",
)
# Sayings are also full of 嫉妬 and 阿呆. These can be offered to any speaker (model-labelled).
_PRESENTABLE_LISTED = """
人生 逆境 情熱 幸福 勇気 苦難 志 運命 未来 糧 積み重ね 栄光 自信 試練 幸せ 学び 正義 真理 前進
勝負 成功 道のり 忍耐 才能 チャンス 信念 喜び 奇跡 最善 努力 永遠 恩 挑戦 夢 心 個性 愛 革新 知恵
瞬間 出会い 進歩 理想 一生 笑顔 希望 行動 愛情 真実 力 困難 目標 道 贈り物 意志 感謝 日常 覚悟 涙
明日 発想 平等 決断 冒険 魂 言葉 成長 光 友 旅 自由 勝利 命 誇り 感動 物語 仲間 歴史 創造 価値
自然 信頼 友情 青春 絆 平和 責任 全力 工夫
"""
_PRESENTABLE = frozenset(_PRESENTABLE_LISTED.split())
_CHARACTERISTIC = 1.5  # how many times more frequent in sayings than in ordinary text
_CONTEXT = 30  # nouns: about a paragraph
_TOPICS = 9000
_PRIOR = 2.0  # added to the observed and the expected count, so that one chance meeting says little
_WEAKEST = 0.5
_WORDS_PER_TOPIC = 5


def _contexts(source: Iterable[Row], tokenizer: Tokenizer) -> Iterator[set[str]]:
    """The nouns of neighbouring rows of a document. A row with no document stands alone."""
    for doc, group in groupby(source, key=lambda row: row.doc):
        context: set[str] = set()
        for row in group:
            context.update(nouns(tokenizer.tokenize(row.text)))
            if len(context) >= _CONTEXT or doc == "":
                yield context
                context = set()
        yield context


def associate(sayings: Iterable[set[str]], ordinary: Iterable[set[str]]) -> Associations:
    """Smoothed pointwise mutual information, in tenths, between topics and characteristic words."""
    in_sayings: Counter[str] = Counter()
    in_ordinary: Counter[str] = Counter()
    company: Counter[str] = Counter()  # how many other nouns a noun has been seen with
    together: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for contexts, counts in ((sayings, in_sayings), (ordinary, in_ordinary)):
        for context in contexts:
            counts.update(context)
            company.update(dict.fromkeys(context, len(context) - 1))
            for word in context & _PRESENTABLE:
                together[word].update(context)
    chance = _CHARACTERISTIC * in_sayings.total() / in_ordinary.total()
    characteristic = sorted(
        word for word in together if in_sayings[word] > max(1, chance * in_ordinary[word])
    )
    total = company.total()
    associations: Associations = {}
    for topic in sorted(company, key=lambda noun: (-company[noun], noun))[:_TOPICS]:
        strengths = {
            word: math.log(
                (together[word][topic] + _PRIOR) / (company[topic] * company[word] / total + _PRIOR)
            )
            for word in characteristic
            if word != topic
        }
        best = sorted(strengths, key=strengths.__getitem__, reverse=True)[:_WORDS_PER_TOPIC]
        if words := {word: round(10 * strengths[word]) for word in best if strengths[word] >= _WEAKEST}:
            associations[topic] = words
    return associations


def train(corpora: Path, models: Path) -> None:
    tokenizer = Tokenizer()
    sayings = _contexts(rows(corpora, SAYINGS), tokenizer)
    ordinary = (context for name in ORDINARY for context in _contexts(rows(corpora, name), tokenizer))
    weights.write(models / FILE, associate(sayings, ordinary))
