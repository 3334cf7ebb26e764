"""Praise for the lines that can be lifted out of a draft and quoted."""

import re
from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from kugiri.hints.hint import Hint, Message, Placed
from kugiri.hints.utterance import Utterance
from kugiri.impressiveness.scorer import Figure, Impression
from kugiri.options import Style

_GIVE_IT_ROOM = Message(
    "心に残りそうな一文です。前後に間を置くと、いっそう引き立ちます。",
    "A quotable line. Give it room, with a pause before and after.",
)
_FIGURES = {
    "antithesis": Message(
        "対比が効いていて、言いたいことが際立っています。",
        "Antithesis: the contrast makes your point stand out.",
    ),
    "parallelism": Message(
        "同じ形を並べた対句が、心地よいリズムを生んでいます。",
        "Parallelism: the matching phrases give it rhythm.",
    ),
    "repetition": Message(
        "言葉の繰り返しが、印象を強めています。", "Repetition: the returning word drives it home."
    ),
    "simile": Message(
        "たとえ（直喩）のおかげで、情景が目に浮かびます。", "A simile: it gives people something to picture."
    ),
    "metaphor": Message(
        "「AはBだ」と一言で言い切る見立て（隠喩）が、印象に残ります。",
        "A metaphor: it says much in one image.",
    ),
    "paradox": Message("意外な逆説が、はっと考えさせます。", "A paradox: it makes people stop and think."),
    "maxim": Message("格言のような言い切りで、覚えやすい形です。", "A maxim: its shape is easy to remember."),
    "question": Message("問いかけが、相手を話に引き込みます。", "A rhetorical question: it draws people in."),
    "call": Message(
        "呼びかけが、相手の背中を押します。", "A call to action: it gives people something to do."
    ),
    "noun_ending": Message("体言止めが、余韻を残しています。", "Ending on a noun lets the line linger."),
}

# What sayings speak of.
_THEMES_LISTED = """
チャンス 一生 世界 人生 人間 仲間 価値 信念 信頼 個性 光 全力 冒険 出会い 前進 創造 力 努力 勇気
勝利 勝負 友 友情 命 喜び 困難 夢 失敗 奇跡 学び 工夫 希望 平和 平等 幸せ 幸福 後悔 心 忍耐 志
恩 情熱 意志 愛 愛情 感動 感謝 成功 成長 才能 挑戦 教育 旅 最善 未来 栄光 正義 歴史 永遠 決断 涙
物語 理想 発想 目標 真実 真理 瞬間 知恵 積み重ね 笑顔 糧 経験 自信 自由 苦難 行動 覚悟 言葉 試練
誇り 贈り物 逆境 進歩 運命 過去 道 道のり 青春 革新 魂
"""
_THEMES = frozenset(_THEMES_LISTED.split())

# Plain business can score 70, so a line's merit also counts what else speaks for it.
_LEAST_SCORE = 65.0
_QUOTABLE = 88.0
_QUOTABLE_IN_A_SPEECH = 83.0  # which was written to be remembered, as most posts are not
_SHORTEST_SPEECH = 3  # sentences
_BONUS = 10.0  # for each of a shape, a great theme and pith; less one for talk of oneself
_LENGTHS = range(7, 56)
_PITHY = 16  # characters: 明けない夜はない。
_SHORT = 32  # it takes a shape to make a longer line memorable
_SHAPES = frozenset({"antithesis", "parallelism", "paradox"})  # the other figures are everyday forms too
_SENTENCES_PER_PRAISE = 6
_MOST_PRAISE = 5

# Talk that leans on its context, hedges or trails off is not quoted, whatever its words score.
_CHATTER = re.compile(
    "けれど|けど|かもしれ|実は|命に[か関]|(?P<stutter>...)(?P=stutter)|とにかく|はず|なんです|明らか|までもなく|ことになり|状況|わけで|ございま|おりま|やっぱり|やはり|なきゃ|なくちゃ|いいますか|かと思|ふうに|からであ|過言|ではないかと"
    "|^(?:ただ[^一ひ]|つまり|ですから|また|あるいは|なぜなら)|[こそ](?:んな|れ[はがをに]|のため|のとき|の中|う[いし]|こ[にではが])|^その"
    "|(?:ね|すよ|ので|と|が|から|からです|か|(?:て|んで)(?:いる|[いき]?ます|いません)|ていない|たい(?:です)?|(?:[なよ良いし]|凄)いです|んです|[てにばは]|(?:思い|考え|考えてい)ます)\\W*$"
    "|[？?@＠]|(?:ー|・・|…)\\W*$"
)
_CASUAL = re.compile(
    "みたい|かも|ので(?![はすあ])|たり\\W*$|なんか|まだ.{0,6}ません|じゃなくて|お前|やつ|たら(?![しさす])|って(?:言|思)|と思って|てくれます|すぎる\\W|(?:[るいだ][よぞわ]|やら|やん)\\W*$"
)
# Duties and demands have a saying's grammar, but are the business of the day.
_BUSINESS = re.compile(
    "(?:なければ|なくては|ねば)(?:いけ|なり)|ならないもの|べきで|必要があ|求め(?:られ)?ます|望みます|まいりま|参りま|いただ|申し上げ|伺い|聞きましょう"
    "|(?:誓い|祈り|[分わ]かり|賛成し|反対し)ます"
)
_TOPIC = re.compile("[^でにてと]は")
_STATES = re.compile("[はが]|こそ|より|ほど|も(?:ない|ありません)")
_NOTHING_BUT = re.compile("ない.{1,4}は(?:ない|ありません)")
_ONESELF = re.compile("(?:私|僕|俺|我々)[のはも]|^自分[はに]")
_NOMINALISED = re.compile("(?:こと|の)[はがを]")


class QuotableLine(NamedTuple):
    """A quotable sentence."""

    start: int
    end: int
    merit: float
    rank: float
    figures: tuple[Figure, ...]


def _stands_alone(said: Utterance, figures: Collection[str]) -> bool:
    """A whole statement or call that says what it speaks of, and gives no numbers."""
    if "noun_ending" in figures and "metaphor" not in figures:
        return False  # more often a title than a 体言止め
    if not _STATES.search(said.own) and {"call", "maxim"}.isdisjoint(figures):
        return False
    words = [token.word for token in said.tokens]
    named = any(word.subpos in ("普通名詞", "固有名詞") and word.lemma not in ("事", "物") for word in words)
    named = named or _NOMINALISED.search(said.own) is not None
    return named and not any(word.subpos == "数詞" and word.surface.isdigit() for word in words)


def quotable_line(said: Utterance, impression: Impression) -> QuotableLine | None:
    own = said.own
    if impression.score < _LEAST_SCORE or len(own) not in _LENGTHS:
        return None
    figures = {figure.kind: figure for figure in impression.figures}
    shaped = not _SHAPES.isdisjoint(figures)
    if not (shaped or (len(own) <= _SHORT and _stands_alone(said, figures))):
        return None
    # Chat drops 夢 and 命 lightly, and its full stops too.
    composed = own.endswith(("。", "．")) or impression.score >= _QUOTABLE_IN_A_SPEECH
    themed = composed and bool(_NOTHING_BUT.search(own) or any(it.word.base in _THEMES for it in said.tokens))
    pithy = themed and len(own) <= _PITHY and _TOPIC.search(own) is not None
    points = shaped + themed + pithy - bool(_ONESELF.search(own))
    merit = impression.score + _BONUS * points
    if merit < _QUOTABLE_IN_A_SPEECH or any(it.search(own) for it in (_CHATTER, _CASUAL, _BUSINESS)):
        return None
    if shaped:
        # Balanced clauses repeat words and sound like maxims of themselves.
        figures = {kind: it for kind, it in figures.items() if kind not in ("repetition", "maxim")}
    rank = impression.score + _BONUS * shaped
    return QuotableLine(said.sentence.start, said.sentence.end, merit, rank, tuple(figures.values()))


def praise(lines: Sequence[QuotableLine | None], style: Style) -> Iterator[Placed]:
    """The best few lines, each followed by its figures of speech."""
    least = _QUOTABLE_IN_A_SPEECH if style == "speech" and len(lines) >= _SHORTEST_SPEECH else _QUOTABLE
    best = [(index, it) for index, it in enumerate(lines) if it and it.merit >= least]
    best.sort(key=lambda placed: -placed[1].rank)
    for index, found in best[: min(_MOST_PRAISE, 1 + len(lines) // _SENTENCES_PER_PRAISE)]:
        yield index, Hint(found.start, found.end, "quotable", _GIVE_IT_ROOM, found.rank, level="praise")
        for figure in found.figures:
            yield (
                index,
                Hint(figure.start, figure.end, "rhetoric", _FIGURES[figure.kind], found.rank, level="praise"),
            )
