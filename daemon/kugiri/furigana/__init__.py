"""How a text is read aloud: furigana and morae."""

from kugiri.furigana.corrections import Correction
from kugiri.furigana.echoes import with_echoes
from kugiri.furigana.pieces import Piece
from kugiri.furigana.reader import read

__all__ = ["Correction", "Piece", "read", "with_echoes"]
