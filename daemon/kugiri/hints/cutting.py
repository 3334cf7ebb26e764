"""Making two sentences of one, at the end of a clause."""

import re
from collections.abc import Sequence

from kugiri.analysis import Edit
from kugiri.hints.conjugation import forms_of, is_verb, politely, spelled
from kugiri.hints.utterance import Utterance
from kugiri.syntax.tokens import Word
from kugiri.text.marks import COMMAS

CONCESSIVE = ("けれども", "けれど", "けども", "けど", "が")
# What joins a whole clause to the next, and the word that says the same at the head of a sentence.
_CONJUNCTIONS = {
    **dict.fromkeys(CONCESSIVE, "しかし"),
    **dict.fromkeys(("ので", "から", "ため"), "そのため"),
    "し": "また",
}
_CONJUNCTION = re.compile(f"(?:{'|'.join(_CONJUNCTIONS)})$")
_PURPOSE = re.compile("(?<![たい])(?<![いあ]る)ため$")  # 守るため gives no reason
# This が only leads in: お願いがあるのですが、…
_PREFACE = re.compile(
    "(?:です|ございます|先ほど.*ました|(?:思い|存じ|伺い|[てで]おり|なり|あり)ます|(?:申し上げ|あり|ござい)ました)(?:が|け.?ども?)$"
)
_PREFACE_LENGTH = 25
_OWN_OPENING = re.compile(
    "そ(?:う[いし]|の(?:ため|よう|結果|一方|上)|れ[でにはがも]|こで|して)|しかし|ただ|また|さらに|一方|でも|なお|つまり|だから|ですから"
)
_POLITE = re.compile("[まで]す|[まで]した|ません|[まで]しょう|ください")
_PAST = re.compile("(?:ました|[っいし]た|んだ)(?:のです|ところです|ところでございます)?\\W*$")
_STATE = re.compile("(?:[てで](?:い|おり)|あり|ござい|思い|考え)まして$|[てで](?:おり|いて)$")
_INTENTION = re.compile("たい|予定|所存|まいり|参り|いき|べき|ください|ましょう|今後|これから")
# A clause with no tense may belong to what is reported: 土を除去し、基準以下にするという約束をした.
_REPORTED = re.compile("という|旨|こと[をがもで]|べき|などの|ために|ように?(?:求め|指示|お願い|要)")


def _whole_clause(words: Sequence[Word], joint: str, polite: bool) -> str | None:
    """雨が降ったので without its ので, in the sentence's register."""
    clause = spelled(words).removesuffix(joint)
    while words and len(spelled(words)) > len(clause):
        words = words[:-1]
    if spelled(words) != clause or not words or not words[-1].form.startswith(("終止形", "連体形")):
        return None
    if words[-1].surface == "な":
        return clause[:-1] + ("です" if polite else "だ")
    return politely(words) if polite and not _POLITE.search(clause[-4:]) else clause


def _as_sentence(words: Sequence[Word], before: str, rest: str) -> tuple[str | None, str]:
    """The words that end a clause, made to end a sentence, and the word with which the next one opens."""
    sentence = before + rest
    text, polite, past = spelled(words), bool(_POLITE.search(sentence)), _PAST.search(sentence)
    if text.endswith("でして"):
        return text.removesuffix("して") + "す", ""
    if (joint := _CONJUNCTION.search(text)) and not is_verb(words[-1]):
        ending = None if _PURPOSE.search(text) else _whole_clause(words, joint[0], polite)
        return ending, "" if _PREFACE.search(before[-_PREFACE_LENGTH:]) else _CONJUNCTIONS[joint[0]]
    state = _STATE.search(text)
    if (state and past) or (not state and _REPORTED.search(rest)):
        return None, ""  # 住んでおり、…通いました does not say whether one still lives there
    if text.endswith("まして"):
        present = not past and (state or _INTENTION.search(sentence))
        return text.removesuffix("して") + ("す" if present else "した"), ""
    # 調べ and 調べて have no tense, and can borrow only a past one safely: 被害が出て、対策を進めます.
    *stem, verb = words[:-1] if words[-1].lemma == "て" and len(words) > 1 else words
    if is_verb(verb) and past:
        done = forms_of(verb).polite + "ました" if polite else forms_of(verb).past
        return spelled(stem) + done, "そして"
    return spelled(stem) + forms_of(verb).polite + "ます" if is_verb(verb) and state and polite else None, ""


def full_stop(said: Utterance, index: int) -> tuple[Edit, ...]:
    """The edits that end a sentence after a bunsetsu, or none if its tense or sense would be a guess."""
    bunsetsu, following = said.sentence.bunsetsu[index : index + 2]
    cut = said.place(following.tokens[0])
    ending, opening = _as_sentence([token.word for token in bunsetsu.tokens], said.own[:cut], said.own[cut:])
    if ending is None:
        return ()
    first = said.index(said.place(bunsetsu.tokens[0]))
    change = said.replace(first, first + len(bunsetsu.tokens) - 1, ending)
    stop, comma = ("．", "，") if said.words.endswith("．") else ("。", "、")
    kept = said.passage[change.end : bunsetsu.end]
    linefeed = said.passage[bunsetsu.end : following.start].lstrip(COMMAS + " \u3000")
    opening = opening + comma if opening and not _OWN_OPENING.match(said.passage, following.start) else ""
    return (Edit(change.start, following.start, change.text + kept + stop + linefeed + opening),)
