"""Jargon and acronyms that the draft never explains. The known ones are in ../lexicons/jargon.txt."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple
from unicodedata import normalize

from kugiri.hints import matcher
from kugiri.hints.hint import GLARING, Hint, Message, Placed
from kugiri.hints.lexicon import word_set
from kugiri.hints.utterance import QUOTED, Utterance

_UNKNOWN_ACRONYM = Message(
    "「{}」は、耳で聞いて分からない人がいる略語です。初めて使うところで、意味を言い添えてみましょう。",
    "Some listeners will not know the acronym 「{}」. Try saying what it means where you first use it.",
)

_ACRONYM = re.compile(
    "(?<![A-Za-zＡ-Ｚａ-ｚ0-9０-９./&＆-])[A-ZＡ-Ｚ]{2,5}(?![A-Za-zＡ-Ｚａ-ｚ0-9０-９./&＆-])"
)
_FAMILIAR = word_set("""
AI IT PC TV CD DVD SNS NHK JR JA JAL ANA NTT ATM PTA NPO NGO OK NG PR CM QR IC ID LED DNA GDP EU USA WHO CEO
AED GPS URL USB ETC EV BGM DJ MC OB OG SF UFO VIP WBC NBA MLB MVP PK FAX LINE PCR MRI CT ICU DV SOS TPP NASA
JAXA DIY BBQ FM AM BS PM GW NISA TOEIC VR PDF IQ OL UV BMW TBS ODA NATO ASEAN LGBT LGBTQ JICA JTB USJ IOC
JOC OECD IAEA APEC PKO MBA FIFA UNHCR II III IV
""")
_A_NAME = re.compile(
    "(?:会社|法人)_|_(?:株式|社|商事|工業|銀行|大学|高校|中学|電[機気]|建設|産業|物産|製|グループ|ホ[テー]|さん|様|君|氏)"
)
_EXPLAINED = re.compile(
    "_(?:[（(―—]|とは|って(?:いう|何|なん)|の略|と(?:いう|言う|呼|いっ|いい|言い)|、?(?:つまり|すなわち|これは|いわ[ばゆ]|要するに|日本語で|言い換え|いいかえ|簡単に)|、[一-鿿]{5})"
    "|(?:いわゆる|つまり|すなわち|略して|通称|である|を(?:示す|表す|意味する|測る))、?_|[るたの][一-鿿]{1,6}(?<![円人件年])、_[をがのにはで]"
)
_TERM = re.compile("[ァ-ヺー]{3,}|[A-Za-zＡ-Ｚ]{2,}")
_CONTEXT = 12  # characters


class Jargon(NamedTuple):
    word: str
    hint: Hint | None  # none where the draft explains the word


def _term(said: Utterance, word: str, hint: Hint) -> Jargon:
    text = said.passage
    context = f"{text[max(0, hint.start - _CONTEXT) : hint.start]}_{text[hint.end : hint.end + _CONTEXT]}"
    context = context.replace("\n", "").replace("\r", "").replace("，", "、")
    return Jargon(word, None if _EXPLAINED.search(context) or _A_NAME.search(context) else hint)


def terms(said: Utterance, listed: Sequence[matcher.Match]) -> Iterator[Jargon]:
    for match in listed:
        yield _term(said, match.phrase, matcher.hint(said, match, GLARING))
    known = {at for match in listed for at in range(match.first, match.last + 1)}
    for found in _ACRONYM.finditer(said.own):
        word = normalize("NFKC", found[0])
        if said.index(found.start()) not in known and word not in _FAMILIAR:
            message = _UNKNOWN_ACRONYM.format(word)
            yield _term(said, word, Hint(*said.span(*found.span()), "jargon", message, GLARING))
    if QUOTED in said.own:  # 事業継続計画（BCP）
        yield from (
            Jargon(normalize("NFKC", it[0]), None)
            for it in _TERM.finditer(said.words)
            if said.own[it.start()] == QUOTED
        )


def unexplained(sentences: Sequence[tuple[Jargon, ...]]) -> Iterator[Placed]:
    """Each word where it is first used."""
    settled = {term.word for found in sentences for term in found if not term.hint}
    for index, found in enumerate(sentences):
        for word, hint in found:
            if hint and word not in settled:
                settled.add(word)
                yield index, hint
