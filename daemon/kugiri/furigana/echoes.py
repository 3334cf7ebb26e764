"""A name that a title gives away in one sentence is flagged in the others too: 光さん, and later 光は."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

import regex

from kugiri.furigana.pieces import Piece

_AFTER_A_NAME = regex.compile(r"[はがをにのとへもやで\p{P}\s]|から|より|だ|って|たち")


def with_echoes(sentences: Sequence[list[Piece]]) -> list[list[Piece]]:
    names = {piece.text for pieces in sentences for piece in pieces if piece.check == "name"}
    return [
        [
            replace(piece, check="doubt")
            if piece.text in names and not piece.check and (not after or _AFTER_A_NAME.fullmatch(after.text))
            else piece
            for piece, after in pairwise([*pieces, None])
            if piece
        ]
        for pieces in sentences
    ]
