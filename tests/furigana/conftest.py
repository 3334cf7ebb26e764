import pytest

from kugiri.furigana import read
from kugiri.furigana.kana import hiragana
from kugiri.syntax.tokens import Tokenizer


@pytest.fixture(scope="session")
def pieces():
    tokenizer = Tokenizer()
    return lambda text, *corrections: read(text, tokenizer, corrections)


@pytest.fixture(scope="session")
def aloud(pieces):
    def say(*arguments):
        said = (piece for piece in pieces(*arguments) if piece.check != "markup")
        return "".join(piece.reading or hiragana(piece.text) for piece in said)

    return say
