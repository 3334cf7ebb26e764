import pytest

from kugiri.syntax.tokens import Tokenizer


@pytest.fixture(scope="session")
def tokenize():
    return Tokenizer().tokenize
