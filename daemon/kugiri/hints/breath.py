"""Sentences that ask too much of a breath or of a listener's memory."""

import re

from kugiri.hints.hint import GLARING, Hint
from kugiri.hints.line import QUOTED, Line
from kugiri.syntax.doc import Bunsetsu

# In characters, commas aside. 110 take over 20 seconds to say.
_LONG = 110
_LONGEST = (120, 120, 110, 105, 80)  # by the clauses that come before the last: a string of them tires sooner
_TOO_LONG = 115
_SHORTEST_PART = 20
_ASIDE = 18
_FAR = 40  # with another subject in between
_TOO_FAR = 52
_SOONER = 5  # 私は is sure to be the subject, and is missed sooner
_RAMBLE = 75  # further than this in a long sentence, it is the length that needs mending

# How readily a clause becomes a sentence of its own.
_CUTS = {"contrast": 1.0, "reason": 0.9, "continuative": 0.8, "parallel": 0.8, "te": 0.7}
_POLITE_CLAUSE = re.compile("(?:[まで]す|[まで]した|ません)(?:が|けれども?|けども?|ので|から|し)$")
_NOUN_CLAUSE = re.compile("[るたい](?:ため|うえで|上で|一方で?|とともに|と同時に|ほか|反面)$")
# Compound particles and adverbs look like clauses, but end none: 対策について, 国をはじめ.
_PARTICLE = re.compile(
    "(?:に(?:[つお][いき]|よ[っり]|[あ当]た[っり]|わた[っり]|と[っり]|[対関際]し|向け|伴い|基づ[いき]|応じ|加え|比べ|沿っ|立っ|鑑み)"
    "|とし|といたし|を(?:はじめ|始め|通[じし]|含め|もっ|めぐ[っり]|踏まえ)|から見|含め|併せ|あわせ|改め|初め|極め|引き続き|[こそ]うし)"
    "(?:まし)?て?[はも]?$"
)
_DANGLING = (
    "ても",
    "でも",
    "たり",
    "だり",
    "ず",
    "なく",
    "なくて",
    "のに",
    "とか",
    "など",
)  # these lean on what follows
_CONCESSIVE = ("が", "けれども", "けれど", "けども", "けど")
_UNSPOKEN = re.compile(f"[{QUOTED}!-~]{{4,}}")  # a quotation cannot be cut, and a URL is not read out
_NOUNS = ("名詞", "代名詞", "接尾辞")
_NOT_SUBJECTS = frozenset(
    {"此れ", "其れ", "事", "物", "訳", "所", "点", "方", "実", "年度", "今年度", "来年度"}
)
_AGENT = re.compile(
    "(?:[私僕彼長者員人生会社府省庁局都県市町村国臣父母兄姉弟妹妻夫家達党]|知事|総理|我々|たち|ども|さん|君|チーム)[はが]$"
)
_SOMEONE_ELSES = re.compile(
    "思[いっうわ]|考え|認識|という|ことから|[るたい]か[らと]|があ[りる]"
)  # 制度は…だと思う: no 制度 thinks
_SPEAKERS = re.compile("[私僕]|我々|わたし")
_MUSING = re.compile("思|考え|申し")  # 私は…と思います is a frame that every listener knows
_COMMENT = re.compile(
    "[い言思]われ|思[いっ]|伺い|聞いて|記憶し|^いうこと|^考えます|[しめ]ておきます"
)  # the speaker's, whoever the subject is
_LIGHT_PREDICATES = frozenset({"所", "物", "訳", "事", "得る", "致す", "為る", "有る", "成る"})


def _spoken_length(words: str) -> int:
    return len(_UNSPOKEN.sub(QUOTED * 4, words))


def _pauses(line: Line, index: int) -> bool:
    bunsetsu = line.sentence.bunsetsu
    return line.has_comma(bunsetsu[index].end, bunsetsu[index + 1].start)


def _closure(line: Line, bunsetsu: Bunsetsu) -> float:
    """How nearly the words up to here make a sentence; 0 where no clause ends."""
    last = bunsetsu.tokens[-1]
    end = line.place(last) + len(last.word.surface)
    words = line.own[max(0, end - 10) : end]
    if _POLITE_CLAUSE.search(words):
        return 1.3
    if bunsetsu.clause in _CUTS and not words.endswith(QUOTED) and not _PARTICLE.search(words):
        return _CUTS[bunsetsu.clause]
    return 0.6 if _NOUN_CLAUSE.search(words) else 0.0


def _cut(line: Line) -> int | None:
    """The bunsetsu that takes a full stop best: a strong clause end, of the main clause, near the middle."""
    sentence = line.sentence
    main = {len(sentence.bunsetsu) - 1}
    merits = {}
    for index in reversed(range(len(sentence.bunsetsu) - 1)):
        bunsetsu = sentence.bunsetsu[index]
        if not (closure := _closure(line, bunsetsu)):
            continue
        if sentence.heads[index] in main:
            main.add(index)
        shorter = min(bunsetsu.end - sentence.start, sentence.end - bunsetsu.end)
        paused = _pauses(line, index)
        dangles = line.passage.endswith(_DANGLING, 0, bunsetsu.end)
        sure = closure > 1 or index in main
        if shorter >= _SHORTEST_PART and not dangles and (sure or (paused and closure >= _CUTS["parallel"])):
            balance = shorter / (sentence.end - sentence.start)
            merits[index] = closure + 1.5 * balance + 0.4 * paused + 0.2 * (index in main) - 0.5 * (not sure)
            if line.has_comma(max(0, bunsetsu.end - _ASIDE), bunsetsu.end):
                # 、恐縮ですが、 is likely no more than an aside.
                merits[index] -= 1.2 if line.passage.endswith(_CONCESSIVE, 0, bunsetsu.end) else 0.3
    return max(merits, key=merits.__getitem__, default=None)


def long_sentence(line: Line) -> Hint | None:
    if len(line.own) <= _LONGEST[-1]:
        return None
    spoken = _spoken_length(line.own)
    clauses = sum(_closure(line, it) > 0 for it in line.sentence.bunsetsu[:-1])
    if spoken <= _LONGEST[min(clauses, len(_LONGEST) - 1)]:
        return None
    start, end = line.sentence.start, line.sentence.end
    weight = min(GLARING + (spoken - _TOO_LONG) / 100, 2.0)
    count = len("".join(line.passage[start:end].splitlines()))
    if (index := _cut(line)) is None:
        return Hint(start, end, "long_sentence", weight=weight, case="no_clause", count=count)
    before, cut = line.sentence.bunsetsu[max(0, index - 1)], line.sentence.bunsetsu[index]
    short = cut.end - cut.start < 6 and index and not _pauses(line, index - 1)  # 調べ alone is hard to find
    words = (line.quote(before.start if short else cut.start, cut.end),)
    return Hint(start, end, "long_sentence", weight=weight, words=words, count=count)


def _noun_with(bunsetsu: Bunsetsu, particles: str) -> bool:
    tokens = bunsetsu.tokens
    if len(tokens) < 2 or tokens[-1].word.surface not in particles:
        return False
    return tokens[-2].word.pos in _NOUNS or tokens[-2].word.subpos == "準体助詞"


def _is_subject(bunsetsu: Bunsetsu) -> bool:
    """A noun and は or が: not には, 大切なのは, 今日は or これは."""
    if not _noun_with(bunsetsu, "はが"):
        return False
    noun = bunsetsu.tokens[-2].word
    adverbial = noun.pos == "助詞" or "副詞可能" in noun.usage or "助数詞" in noun.usage
    adverbial = adverbial or any(token.word.subpos == "数詞" for token in bunsetsu.tokens)
    return not adverbial and noun.lemma not in _NOT_SUBJECTS


def _predicate(line: Line, subject: int) -> int:
    bunsetsu, heads = line.sentence.bunsetsu, line.sentence.heads
    head = heads[subject]
    if (
        bunsetsu[subject].last_word.surface == "は"
    ):  # a topic does not stay inside a clause that modifies a noun
        while head >= 0 and heads[head] >= 0 and not _closure(line, bunsetsu[head]):
            head = heads[head]
    return head


def _interruptions(line: Line, subject: int, predicate: int) -> tuple[int, int] | None:
    """The other subjects and the clauses that come between; None if the subject is not left waiting."""
    subjects = clauses = 0
    speaks = _SPEAKERS.match(line.passage, line.sentence.bunsetsu[subject].start)
    taken = False  # the clause under way has a subject of its own
    for at in range(subject + 1, predicate):
        bunsetsu = line.sentence.bunsetsu[at]
        paused = _pauses(line, at)
        if _noun_with(bunsetsu, "は") or (
            _noun_with(bunsetsu, "が") and line.sentence.heads[at] == predicate and not speaks
        ):
            return None  # the predicate has a subject nearer to it
        if speaks and _MUSING.match(line.passage, bunsetsu.start) and paused:
            return None  # 私は…と思っていまして、
        if _noun_with(bunsetsu, "がも"):
            subjects, taken = subjects + 1, True
        elif paused and bunsetsu.clause in ("adnominal", "question"):
            return None  # sentences strung together with commas
        elif (paused or line.sentence.heads[at] == predicate) and (closure := _closure(line, bunsetsu)):
            if not taken or closure > 1 or bunsetsu.clause == "continuative":
                return None  # 都は計画を定め、… or 象は鼻が長く、…: the subject has had a predicate
            clauses, taken = clauses + 1, False
    return subjects, clauses


def distant_subject(line: Line) -> Hint | None:
    """The sentence's subject, if other subjects or long modifiers keep it from its first predicate."""
    bunsetsu = line.sentence.bunsetsu
    if len(line.own) <= _FAR:
        return None
    index = next((index for index, each in enumerate(bunsetsu[:4]) if _is_subject(each)), None)
    if index is None or not line.is_own(bunsetsu[index].tokens[-1]) or (head := _predicate(line, index)) < 0:
        return None
    subject, predicate = bunsetsu[index], bunsetsu[head]
    if predicate.last_word.pos == "名詞" or (subject.last_word.surface == "が" and not _pauses(line, index)):
        return None
    start = line.place(subject.tokens[-1]) + 1
    distance = _spoken_length(line.own[start : line.place(predicate.tokens[0])])
    muses = _MUSING.match(line.passage, predicate.start)
    felt = distance + _SOONER * bool(_SPEAKERS.match(line.passage, subject.start) and not muses)
    if felt < _FAR or not (between := _interruptions(line, index, head)):
        return None
    subjects, clauses = between
    # In a long sentence the parser is sure only of the last predicate.
    rambles = len(line.own) > _LONG and (distance > _RAMBLE or head < len(bunsetsu) - 1)
    if (not subjects and felt < _TOO_FAR) or rambles:
        return None
    # The は of a thing often only sets the scene, and then no predicate is waited for.
    acts = _AGENT.search(line.own, 0, start) or subject.head_word.subpos == "固有名詞"
    if not acts and (clauses or _SOMEONE_ELSES.search(line.own, start, line.place(predicate.tokens[-1]))):
        return None
    first = bunsetsu[head - 1] if predicate.tokens[0].word.lemma in _LIGHT_PREDICATES else predicate
    words = (line.quote(subject.start, subject.end), line.quote(first.start, predicate.end).rstrip("。．"))
    if words[1].endswith(("だと", "か", "終わります")):
        return None  # a quotation, a question or a sign-off: the subject's own predicate was lost on the way
    judged = line.passage.endswith(("だと", "であると"), 0, predicate.start)  # 委員会は…場だと考えております
    if (judged or _COMMENT.search(words[1])) and not _SPEAKERS.match(words[0]):
        return None
    weight = min(GLARING + (distance - _TOO_FAR) / 100, 1.5)
    return Hint(subject.start, subject.end, "distant_subject", weight=weight, words=words, count=distance)
