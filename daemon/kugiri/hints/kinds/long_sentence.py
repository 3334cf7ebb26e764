"""Sentences that are too long for one breath, and where to cut them."""

import re

from kugiri.hints.cutting import CONCESSIVE, full_stop
from kugiri.hints.hint import GLARING, Hint, Message
from kugiri.hints.utterance import QUOTED, Utterance
from kugiri.syntax.doc import Bunsetsu

_TOO_LONG_FOR_A_BREATH = Message(
    "一息で読むには長い文です（{}字）。", "Too long for one breath ({} characters)."
)
_CUT_HERE = Message("「{}」のところで文を分けてみましょう。", "Try ending a sentence at 「{}」.")
_NO_CUT = Message("結論を先に言い、説明は次の文に回してみましょう。", "Try moving details to a new sentence.")

# In characters, commas aside. 110 take over 20 seconds to say.
_LONGEST = (120, 120, 110, 105, 80)  # by the clauses that come before the last: a string of them tires sooner
_TOO_LONG = 115
_SHORTEST_PART = 20
_ASIDE = 18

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
# These lean on what follows.
_DANGLING = ("ても", "でも", "たり", "だり", "ず", "なく", "なくて", "のに", "とか", "など")
_UNSPOKEN = re.compile(f"[{QUOTED}!-~]{{4,}}")  # a quotation cannot be cut, and a URL is not read out


def spoken_length(words: str) -> int:
    return len(_UNSPOKEN.sub(QUOTED * 4, words))


def pauses(said: Utterance, index: int) -> bool:
    bunsetsu = said.sentence.bunsetsu
    return said.has_comma(bunsetsu[index].end, bunsetsu[index + 1].start)


def closure(said: Utterance, bunsetsu: Bunsetsu) -> float:
    """How nearly the words up to here make a sentence; 0 where no clause ends."""
    last = bunsetsu.tokens[-1]
    end = said.place(last) + len(last.word.surface)
    words = said.own[max(0, end - 10) : end]
    if _POLITE_CLAUSE.search(words):
        return 1.3
    if bunsetsu.clause in _CUTS and not words.endswith(QUOTED) and not _PARTICLE.search(words):
        return 1.3 if words.endswith("まして") else _CUTS[bunsetsu.clause]
    return 0.6 if _NOUN_CLAUSE.search(words) else 0.0


def _cut(said: Utterance) -> int | None:
    """The bunsetsu that takes a full stop best: a strong clause end, of the main clause, near the middle."""
    sentence = said.sentence
    main = {len(sentence.bunsetsu) - 1}
    merits = {}
    for index in reversed(range(len(sentence.bunsetsu) - 1)):
        bunsetsu = sentence.bunsetsu[index]
        if not (closes := closure(said, bunsetsu)):
            continue
        if sentence.heads[index] in main:
            main.add(index)
        shorter = min(bunsetsu.end - sentence.start, sentence.end - bunsetsu.end)
        paused = pauses(said, index)
        dangles = said.passage.endswith(_DANGLING, 0, bunsetsu.end)
        sure = closes > 1 or index in main
        if shorter >= _SHORTEST_PART and not dangles and (sure or (paused and closes >= _CUTS["parallel"])):
            balance = shorter / (sentence.end - sentence.start)
            merits[index] = closes + 1.5 * balance + 0.4 * paused + 0.2 * (index in main) - 0.5 * (not sure)
            if said.has_comma(max(0, bunsetsu.end - _ASIDE), bunsetsu.end):
                # 、恐縮ですが、 is likely no more than an aside.
                merits[index] -= 1.2 if said.passage.endswith(CONCESSIVE, 0, bunsetsu.end) else 0.3
    return max(merits, key=merits.__getitem__, default=None)


def long_sentence(said: Utterance) -> Hint | None:
    if len(said.own) <= _LONGEST[-1]:
        return None
    spoken = spoken_length(said.own)
    clauses = sum(closure(said, it) > 0 for it in said.sentence.bunsetsu[:-1])
    if spoken <= _LONGEST[min(clauses, len(_LONGEST) - 1)]:
        return None
    start, end = said.sentence.start, said.sentence.end
    weight = min(GLARING + (spoken - _TOO_LONG) / 100, 2.0)
    count = len("".join(said.passage[start:end].splitlines()))
    message = _TOO_LONG_FOR_A_BREATH.format(count)
    if (index := _cut(said)) is None:
        return Hint(start, end, "long_sentence", message.then(_NO_CUT), weight)
    before, cut = said.sentence.bunsetsu[max(0, index - 1)], said.sentence.bunsetsu[index]
    short = cut.end - cut.start < 6 and index and not pauses(said, index - 1)  # 調べ alone is hard to find
    message = message.then(_CUT_HERE.format(said.quote(before.start if short else cut.start, cut.end)))
    return Hint(start, end, "long_sentence", message, weight, full_stop(said, index))
