"""Where the dictionary's reading is only a guess."""

from kugiri.furigana.source import Source
from kugiri.syntax.tokens import Token


def doubtful(source: Source, token: Token) -> bool:
    return False
