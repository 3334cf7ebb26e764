"""A sentence as the scorer reads it: plain in form, with no punctuation, emoji, hashtag, mention or URL.

Nothing that is dropped or respelled here can move a score.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from kugiri.syntax.tokens import Token, Word

# A sentence's skeleton has one letter for each term, so that patterns of syntax are regular expressions.
# Capitals are open classes: Noun, Proper noun, Digit, Foreign, pRonoun, Verb, Adjective, adJectival noun,
# adverB, Conjunction, adnominal (T), interjection (X), and a verb that commands (M) or proposes (W).
_CLASSES = {
    "名詞": "N", "代名詞": "R", "動詞": "V", "形容詞": "A", "形状詞": "J", "副詞": "B", "接続詞": "C",
    "連体詞": "T", "感動詞": "X", "接頭辞": "p", "接尾辞": "s", "助詞": "j", "助動詞": "a",
}  # fmt: skip
_SUBCLASSES = {"固有名詞": "P", "数詞": "D", "終助詞": "ね", "準体助詞": "ん"}
_MOODS = {"命令形": "M", "意志推量形": "W"}
_PARTICLES = {
    **{particle: particle for particle in "はがをにともでのへやかてばな"},
    "こそ": "そ", "ほど": "ほ", "より": "よ", "から": "ら", "だけ": "け", "しか": "け", "さえ": "さ",
    "けれど": "ど", "って": "っ",
}  # fmt: skip
_AUXILIARIES = {
    "だ": "だ", "た": "た", "ない": "ぬ", "べし": "べ", "たい": "い", "ごとし": "如", "れる": "れ", "られる": "れ",
}  # fmt: skip
_WORDS = {
    "無い": "ぬ", "事": "こ", "物": "物", "者": "者", "人": "人", "時": "時", "様": "様", "みたい": "様",
    "居る": "る", "有る": "あ", "為る": "す", "成る": "成", "言う": "言", "思う": "思",
    "私": "私", "僕": "私", "俺": "私", "貴方": "君", "君": "君", "御前": "君",
    "何": "何", "誰": "何", "何故": "何", "何処": "何", "どう": "何", "どんな": "何",
}  # fmt: skip
_CONTENT = frozenset({"名詞", "動詞", "形容詞", "形状詞"})
_LIGHT = frozenset("ぬこ物様るあす成言PDF")


class Lexeme(NamedTuple):
    lemma: str  # names, numbers and Latin words have their letter for a lemma
    pos: str
    form: str  # 連用形; empty for the dictionary form
    letter: str
    content: bool  # it carries meaning of its own, and may be highlighted


class Term(NamedTuple):
    lexeme: Lexeme
    start: int
    end: int


def _letter(lemma: str, pos: str, subpos: str, form: str) -> str:
    if subpos in _SUBCLASSES:
        return "な" if lemma == "な" else "か" if lemma == "か" else _SUBCLASSES[subpos]
    if pos == "助詞":
        return _PARTICLES.get(lemma, "j")
    if pos == "助動詞":
        if form == "意志推量形":
            return "ろ" if lemma == "だ" else "W"
        return "ば" if form == "仮定形" and lemma in ("だ", "た") else _AUXILIARIES.get(lemma, "a")
    if pos == "動詞" and form in _MOODS:
        return _MOODS[form]
    return _WORDS.get(lemma) or _CLASSES.get(pos, "N")


@lru_cache(maxsize=20_000)
def _lexeme(word: Word, form: str | None = None) -> Lexeme | None:
    """None for a symbol. `form` replaces the word's own."""
    if word.pos == "補助記号" or not any(map(str.isalnum, word.surface)):
        return None
    if form is None:
        form = word.form.partition("-")[0].replace("終止形", "").replace("連体形", "")
    lemma = word.lemma
    if word.pos == "助動詞":
        lemma = {"です": "だ", "ず": "ない"}.get(lemma, lemma)
    letter = _letter(lemma, word.pos, word.subpos, form)
    if letter != "D" and (
        word.pos == "記号" or (word.surface.isascii() or "ａ" <= word.surface[0].lower() <= "ｚ")
    ):
        letter = "F"
    if letter in "PF" or (letter == "D" and lemma != "一"):
        lemma = letter
    if lemma == "だ" and word.surface in ("に", "な"):  # 静かに, 静かな: no copula
        lemma = letter = "に" if word.surface == "に" else "の"
        lemma += word.surface
    return Lexeme(lemma, word.pos, form, letter, word.pos in _CONTENT and letter not in _LIGHT)


def _prose(tokens: Sequence[Token]) -> Iterator[Token]:
    """The tokens outside hashtags, mentions and URLs, each of which runs up to a gap or a full stop."""
    entity_end = -1
    for token in tokens:
        surface = token.word.surface
        inside = token.start == entity_end and surface not in "。！」）"
        if inside or surface[-1] in "#＃@＠" or surface in ("http", "https"):
            entity_end = token.end
        else:
            yield token


_NOT = Lexeme("無い", "形容詞", "", "ぬ", False)
_TOPIC = Lexeme("は", "助詞", "", "は", False)
_COPULA = Lexeme("だ", "助動詞", "連用形", "だ", False)


def terms(tokens: Sequence[Token]) -> list[Term]:
    """The sentence's words, as they would stand in its plain form: です, である and だ are one."""
    result: list[Term] = []
    last_word, last = None, _TOPIC
    for token in _prose(tokens):
        word = token.word
        lexeme = _lexeme(word)
        if lexeme is None:
            continue
        start = token.start
        if last_word is None:
            pass
        elif word.lemma == "ます" and word.pos == "助動詞":  # 行きましょう is 行こう
            if last.lemma == "だ":  # であります
                lexeme = _COPULA._replace(form=lexeme.form, letter="ろ" if lexeme.letter == "W" else "だ")
            else:
                lexeme = _lexeme(last_word, lexeme.form) or last
            word, start = last_word, result.pop().start
        elif lexeme.lemma == "有る" and last_word.surface == "で" and len(result) > 1:  # である is だ
            letter = "ろ" if lexeme.letter == "W" else "だ"
            lexeme, start = _COPULA._replace(form=lexeme.form, letter=letter), result.pop().start
        elif lexeme.letter == "ぬ":
            if last.lemma == "有る":  # ありません is ない
                lexeme, start = _NOT, result.pop().start
            elif last.lemma == "だ":  # でない and じゃない are ではない
                result.append(Term(_TOPIC, start, start))
            lexeme = _NOT._replace(form=lexeme.form if word.surface != "ず" else "連用形")
            if (
                len(result) > 1
                and result[-1].lexeme.letter == "は"
                and result[-2].lexeme.lemma in ("で", "だ")
            ):
                result[-2] = result[-2]._replace(lexeme=_COPULA)  # MeCab is unsure of the で in ではない
        elif word.lemma == "です" and lexeme.letter == "だ" and last.letter in "Aぬたい":  # 高いです is 高い
            word, lexeme, start = last_word, last._replace(form=lexeme.form), result.pop().start
        result.append(Term(lexeme, start, token.end))
        last_word, last = word, lexeme
    return result


def skeleton(sentence: Sequence[Term]) -> str:
    return "".join([term.lexeme.letter for term in sentence])
