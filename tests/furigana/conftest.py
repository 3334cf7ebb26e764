import pytest

from kugiri.furigana.kana import hiragana
from kugiri.furigana.pieces import read
from kugiri.syntax.tokens import Tokenizer


@pytest.fixture(scope="session")
def pieces():
    tokenizer = Tokenizer()
    return lambda text: read(text, tokenizer)


@pytest.fixture(scope="session")
def aloud(pieces):
    return lambda text: "".join(piece.reading or hiragana(piece.text) for piece in pieces(text))
