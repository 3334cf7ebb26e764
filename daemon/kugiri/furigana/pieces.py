"""Cuts a passage into pieces, each with its reading and its length in morae."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

import regex

from kugiri.furigana.kana import count_morae, hiragana
from kugiri.furigana.latin import spelled
from kugiri.furigana.misreadings import mended
from kugiri.furigana.names import name
from kugiri.furigana.quantities import quantity
from kugiri.furigana.source import Said, Source
from kugiri.syntax.tokens import Token, Tokenizer

Check = Literal["", "name", "doubt", "own"]

_KANA = r"[ぁ-ゖァ-ヴーゝゞヽヾ\u3099\u309aｦ-ﾟ]"
_RUNS = regex.compile(f"({_KANA}+)|(?:(?!{_KANA}).)+", regex.DOTALL)
_UNSPELLED = regex.compile(rf"(?!{_KANA})[\p{{L}}\p{{N}}]")
_HAN = regex.compile(r"\p{Han}")
# What a word with no reading is taken to last, for each of its characters.
_MORAE_PER_KANJI = 2
_MORAE_PER_LETTER = 0.8


@dataclass(frozen=True, slots=True)
class Piece:
    text: str
    reading: str | None  # hiragana; empty if unknown; None for kana and marks, which need none
    morae: int
    check: Check = ""  # a name or a doubt is for the speaker to make sure of; their own is sure

    @classmethod
    def of(cls, text: str, reading: str | None, check: Check = "") -> "Piece":
        if reading != "":
            return cls(text, reading, count_morae(reading or text), check)
        guess = sum(_MORAE_PER_KANJI if _HAN.match(letter) else _MORAE_PER_LETTER for letter in text)
        return cls(text, "", round(guess), check or "doubt")


def read(text: str, tokenizer: Tokenizer) -> list[Piece]:
    """Pieces that add up to the text: a reading stands over 走 and leaves った alone."""
    pieces: list[Piece] = []
    source = Source(text, tokenizer)
    done = 0
    for token in source.starting.values():
        if token.start < done:
            continue
        if token.start > done:
            pieces.append(Piece.of(text[done : token.start], None))
        said, check = _say(source, token)
        pieces += _align(text[token.start : said.end], said.kana, check)
        done = said.end
    if done < len(text):
        pieces.append(Piece.of(text[done:], None))
    return pieces


def _say(source: Source, token: Token) -> tuple[Said, Check]:
    word = token.word
    if said := name(source, token):
        return said, "name"
    if said := mended(source, token) or quantity(source, token):
        return said, "doubt" if said.doubtful else ""
    written = source.text[token.start : token.end]
    if not _UNSPELLED.search(written):
        return Said(token.end, ""), ""
    if not word.reading:
        # Three initials are spelled out; four may be a word, like NASA.
        return Said(token.end, spelled(written)), "doubt" if len(written) > 3 else ""
    return Said(token.end, hiragana(word.reading)), ""


def _align(text: str, kana: str, check: Check) -> Iterator[Piece]:
    """Shares a word's reading among its kanji: 取り組み has と and く."""
    if not kana:
        yield Piece.of(text, "", check) if _UNSPELLED.search(text) else Piece.of(text, None)
        return
    runs = list(_RUNS.finditer(text))
    match = regex.fullmatch("".join(f"({hiragana(run[1])})" if run[1] else "(.+?)" for run in runs), kana)
    if not match:
        yield Piece.of(text, kana, check)
        return
    for run, share in zip(runs, match.groups(), strict=True):
        yield Piece.of(run[0], None) if run[1] else Piece.of(run[0], share, check)
