import pytest

from kugiri.reading.furigana import read
from kugiri.reading.kana import hiragana
from kugiri.syntax.tokens import Tokenizer


@pytest.fixture(scope="session")
def pieces():
    tokenizer = Tokenizer()
    return lambda text: read(text, tokenizer)


@pytest.fixture(scope="session")
def aloud(pieces):
    return lambda text: "".join(piece.reading or hiragana(piece.text) for piece in pieces(text))
