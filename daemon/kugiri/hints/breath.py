"""Sentences that ask too much of a breath or of a listener's memory."""

import re

from kugiri.hints.hint import GLARING, Hint
from kugiri.hints.line import QUOTED, Line
from kugiri.syntax.units import Bunsetsu

# In characters, commas aside. 100 take about 20 seconds to say.
_LONG = 100
_TOO_LONG = 115
_SHORTEST_PART = 20
_FAR = 42
_TOO_FAR = 60

# How readily a clause becomes a sentence of its own.
_CUTS = {"contrast": 1.0, "reason": 0.9, "continuative": 0.8, "parallel": 0.8, "te": 0.7}
# Compound particles and adverbs look like clauses, but end none: 対策について, 国をはじめ.
_PARTICLE = re.compile(
    "(?:に(?:[つお]い|[つお]きまし|[よあ当]っ|[よあ当]た?り|当たっ|わた[っり]|とっ|とりまし|[対関際]し|[向]け|[伴]い|基づ[いき]|応じ|加え|比べ|沿っ)"
    "|とし|といたし|を(?:はじめ|始め|通[じし]|含め|もっ|めぐ[っり]|踏まえ)|[とに]併せ|あわせ|改め|初め|極め|引き続き|[こそ]うし)"
    "(?:まし)?て?[はも]?$"
)
_UNSPOKEN = re.compile(f"[{QUOTED}!-~]+")  # a quotation cannot be cut, and a URL is not read out
_SUBJECT_MARKS = ("は", "が")
_NOT_SUBJECTS = frozenset(
    {"事", "物", "訳", "所", "為", "場合", "際", "点", "上", "中", "間", "以上", "限り", "方"}
)


def _ends_a_clause(line: Line, bunsetsu: Bunsetsu) -> bool:
    if bunsetsu.clause not in _CUTS or not line.is_own(bunsetsu.tokens[-1]):
        return False
    end = line.place(bunsetsu.tokens[-1]) + len(bunsetsu.tokens[-1].word.surface)
    return not _PARTICLE.search(line.own, max(0, end - 10), end)


def _cut(line: Line) -> Bunsetsu | None:
    """The clause end that makes the best full stop: a strong one, of the main clause, near the middle."""
    sentence = line.sentence
    main = {len(sentence.bunsetsu) - 1}
    best, best_merit = None, 0.0
    for index in reversed(range(len(sentence.bunsetsu) - 1)):
        bunsetsu = sentence.bunsetsu[index]
        if not _ends_a_clause(line, bunsetsu):
            continue
        if sentence.heads[index] in main:
            main.add(index)
        shorter = min(bunsetsu.end - sentence.start, sentence.end - bunsetsu.end)
        paused = line.has_comma(bunsetsu.end, sentence.bunsetsu[index + 1].start)
        polite = any(token.word.lemma in ("ます", "です") for token in bunsetsu.tokens)
        if shorter < _SHORTEST_PART or not (paused or polite or index in main):
            continue
        merit = _CUTS[bunsetsu.clause] + shorter / (sentence.end - sentence.start)
        merit += 0.3 * paused + 0.3 * polite + 0.2 * (index in main)
        if merit > best_merit:
            best, best_merit = bunsetsu, merit
    return best


def long_sentence(line: Line) -> Hint | None:
    if len(line.own) <= _LONG or (spoken := len(_UNSPOKEN.sub("〇〇〇", line.own))) <= _LONG:
        return None
    cut = _cut(line)
    if not cut and spoken < _TOO_LONG:
        return None
    start, end = line.sentence.start, line.sentence.end
    return Hint(
        start,
        end,
        "long_sentence",
        weight=min(GLARING + (spoken - _TOO_LONG) / 100, 2.0),
        case="" if cut else "no_clause",
        words=(line.quote(cut.start, cut.end),) if cut else (),
        count=len("".join(line.passage[start:end].splitlines())),
    )


def _is_subject(bunsetsu: Bunsetsu) -> bool:
    """A noun and は or が: not には or としては, nor 今日は, nor 大切なのは."""
    if bunsetsu.last_word.surface not in _SUBJECT_MARKS or len(bunsetsu.tokens) < 2:
        return False
    noun = bunsetsu.tokens[-2].word
    return (
        noun.pos in ("名詞", "代名詞", "接尾辞")
        and "副詞可能" not in noun.usage
        and "助数詞" not in noun.usage
        and noun.lemma not in _NOT_SUBJECTS
        and noun.subpos != "数詞"
    )


def distant_subject(line: Line) -> Hint | None:
    """The sentence's subject, if other subjects or long modifiers keep it from its first predicate."""
    sentence = line.sentence
    if len(line.own) <= _FAR:
        return None
    for index, subject in enumerate(sentence.bunsetsu[:4]):
        if _is_subject(subject) and line.is_own(subject.tokens[-1]):
            break
    else:
        return None
    head = sentence.heads[index]
    if subject.last_word.surface == "は":
        # A topic does not stay inside a clause that modifies a noun.
        while head >= 0 and sentence.heads[head] >= 0 and not _ends_a_clause(line, sentence.bunsetsu[head]):
            head = sentence.heads[head]
    if head < 0:
        return None
    predicate = sentence.bunsetsu[head]
    between = line.own[line.place(sentence.bunsetsu[index + 1].tokens[0]) : line.place(predicate.tokens[0])]
    distance = len(_UNSPOKEN.sub("〇〇〇", between))
    if distance < _FAR:
        return None
    rival = False  # another subject, which takes the predicates that follow it
    for bunsetsu in sentence.bunsetsu[index + 1 : head]:
        if bunsetsu.last_word.surface == "は" and _is_subject(bunsetsu):
            return None
        rival = rival or (bunsetsu.last_word.surface == "が" and _is_subject(bunsetsu))
        if not rival and _ends_a_clause(line, bunsetsu):
            return None  # 都は計画を定め、…: the subject has had a predicate
    if not rival and distance < _TOO_FAR:
        return None
    return Hint(
        subject.start,
        subject.end,
        "distant_subject",
        weight=min(GLARING + (distance - _TOO_FAR) / 100, 1.5),
        words=(
            line.quote(subject.start, subject.end),
            line.quote(predicate.start, predicate.end).rstrip("。．"),
        ),
        count=distance,
    )
