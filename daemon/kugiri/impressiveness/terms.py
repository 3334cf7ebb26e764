"""A sentence as the scorer reads it: plain in form, with no punctuation, emoji, hashtag, mention or URL.

Nothing that is dropped or respelled here can move a score.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from kugiri.syntax.tokens import WORDS_KEPT, Token, Word

# A sentence's skeleton has one letter for each term, so that patterns of syntax are regular expressions.
# Capitals are open classes: Noun, Proper noun, Digit, Foreign, pRonoun, Verb, Adjective, adJectival noun,
# adverB, Conjunction, adnominal (T), interjection (X), and a verb that commands (M) or proposes (W).
# Small letters are prefix, suffix, date, and any other particle (j) or auxiliary (a).
# Kana and kanji stand for the words below, and for なく (く), だろう (ろ),
# の as a noun (ん), and よ or ね (ね).
_CLASSES = {
    "名詞": "N", "代名詞": "R", "動詞": "V", "形容詞": "A", "形状詞": "J", "副詞": "B", "接続詞": "C",
    "連体詞": "T", "感動詞": "X", "接頭辞": "p", "接尾辞": "s", "助詞": "j", "助動詞": "a",
}  # fmt: skip
_SUBCLASSES = {"固有名詞": "P", "数詞": "D", "終助詞": "ね", "準体助詞": "ん"}
_MOODS = {"命令形": "M", "意志推量形": "W"}
_PARTICLES = {
    **{particle: particle for particle in "はがをにともでのへやかてば"},
    "こそ": "そ", "ほど": "ほ", "より": "よ", "から": "ら", "だけ": "け", "のみ": "け", "ばかり": "け",
    "しか": "け", "けれど": "ど", "って": "っ",
}  # fmt: skip
_AUXILIARIES = {
    "だ": "だ", "た": "た", "ない": "ぬ", "べし": "べ", "たい": "い", "ごとし": "如",
    "れる": "れ", "られる": "れ",
}  # fmt: skip
_WORDS = {
    "無い": "ぬ", "事": "こ", "物": "物", "者": "者", "人": "人", "時": "時", "様": "様", "みたい": "様",
    "居る": "る", "有る": "あ", "為る": "す", "成る": "成", "言う": "言", "思う": "思", "似る": "似",
    **dict.fromkeys(["私", "僕", "俺"], "私"),
    **dict.fromkeys(["貴方", "君", "御前"], "君"),
    **dict.fromkeys(["何", "誰", "何故", "何処", "どう", "どんな", "どれ"], "何"),
    **dict.fromkeys(["今日", "昨日", "明日", "本日", "今年", "去年", "来年"], "d"),
    **dict.fromkeys(["今週", "来週", "最近", "今回"], "d"),
}  # fmt: skip
_CONTENT = frozenset("NVAJMW人")


class Lexeme(NamedTuple):
    lemma: str  # names, numbers and Latin words have their letter for a lemma
    spelling: str  # ~云う for 言う; empty where the author spells it as the lemma
    form: str  # 連用形; empty for the dictionary form
    letter: str
    content: bool  # it carries meaning of its own, and may be highlighted


class Term(NamedTuple):
    lexeme: Lexeme
    start: int
    end: int


class Plain(NamedTuple):
    terms: list[Term]
    lemmas: list[str]
    skeleton: str


def _letter(word: Word, lemma: str, form: str) -> str:
    if word.subpos == "終助詞" and lemma in ("な", "か"):
        return lemma
    if word.subpos in _SUBCLASSES:
        return _SUBCLASSES[word.subpos]
    if word.pos == "記号" or word.surface.isascii() or "ａ" <= word.surface[0].lower() <= "ｚ":
        return "F"
    if word.pos == "助詞":
        return _PARTICLES.get(lemma, "j")
    if word.pos == "助動詞":
        if form == "意志推量形":
            return "ろ" if lemma in ("だ", "た") else "W"
        return "ば" if form == "仮定形" and lemma in ("だ", "た") else _AUXILIARIES.get(lemma, "a")
    if word.pos == "動詞" and form in _MOODS:
        return _MOODS[form]
    if word.pos == "接尾辞":
        return "s"
    return _WORDS.get(lemma) or _CLASSES.get(word.pos, "N")


@lru_cache(maxsize=WORDS_KEPT)
def _lexeme(word: Word, form: str | None = None) -> Lexeme | None:
    """None for a symbol. `form` replaces the word's own."""
    if word.pos == "補助記号" or not any(map(str.isalnum, word.surface)):
        return None
    if form is None:
        form = word.form.partition("-")[0].replace("終止形", "").replace("連体形", "")
    lemma = word.lemma
    if word.pos == "助動詞":
        lemma = {"です": "だ", "ず": "ない"}.get(lemma, lemma)
    letter = _letter(word, lemma, form)
    if letter in "PF" or (letter == "D" and lemma != "一"):
        lemma = letter
    elif letter == "ぬ":
        return Lexeme("無い", "", form, "く" if word.surface in ("なく", "無く", "ず") else "ぬ", False)
    elif lemma == "だ" and word.surface in ("に", "な"):  # 静かに and 静かな hold no copula
        lemma, letter = word.surface, "に" if word.surface == "に" else "の"
    light = word.pos == "動詞" and word.subpos == "非自立可能" and letter in "MW"  # なさい
    ancillary = word.pos in ("助詞", "助動詞")
    spelling = "" if ancillary or lemma == word.base or letter in "PFD" else "~" + word.base
    return Lexeme(lemma, spelling, form, letter, letter in _CONTENT and not ancillary and not light)


_TOPIC = Lexeme("は", "", "", "は", False)


def _copula(form: str) -> Lexeme:
    return Lexeme("だ", "", form, {"意志推量形": "ろ", "仮定形": "ば"}.get(form, "だ"), False)


def plain(tokens: Sequence[Token]) -> Plain:
    """The sentence's words as they would stand in its plain form, where です, である and だ are one."""
    terms: list[Term] = []
    last_word, last = None, _TOPIC
    for token in tokens:
        word, start, end = token.word, token.start, token.end
        lexeme = _lexeme(word)
        if lexeme is None:
            continue
        if last_word is None or lexeme.letter in "NJA":
            pass
        elif word.lemma == "ます":  # 行きましょう is 行こう
            lexeme = _copula(lexeme.form) if last.lemma == "だ" else _lexeme(last_word, lexeme.form) or last
            word, start = last_word, terms.pop().start
        elif word.lemma == "です" and lexeme.letter == "だ" and last.letter in "Aぬたい":  # 高いです is 高い
            word, lexeme, start = last_word, last._replace(form=lexeme.form), terms.pop().start
        elif lexeme.lemma == "有る" and last_word.surface == "で":
            lexeme, start = _copula(lexeme.form), terms.pop().start
        elif lexeme.lemma == "無い":
            if last.lemma == "有る":  # ありません is ない
                start = terms.pop().start
            if terms and terms[-1].lexeme.letter == "だ":  # でない and じゃない are ではない
                terms.append(Term(_TOPIC, start, start))
            if len(terms) > 1 and terms[-1].lexeme.letter == "は" and terms[-2].lexeme.letter in "でだ":
                terms[-2] = terms[-2]._replace(lexeme=_copula("連用形"))  # MeCab is unsure of this で
        terms.append(Term(lexeme, start, end))
        last_word, last = word, lexeme
    if (
        last_word
        and last.letter == "V"
        and last.form == "連用形"
        and last_word.conjugation.startswith("下一段")
    ):
        # MeCab reads the command 大志を抱け as the stem of 抱ける.
        terms[-1] = terms[-1]._replace(lexeme=last._replace(form="命令形", letter="M"))
    return Plain(
        terms, [term.lexeme.lemma for term in terms], "".join([term.lexeme.letter for term in terms])
    )
