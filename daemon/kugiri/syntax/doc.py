"""The analysis of a passage, which every other part reads. Offsets count from the passage's start."""

from msgspec import Struct

from kugiri.syntax.encoder import Logits
from kugiri.syntax.tokens import Token, Word
from kugiri.text.spans import Span


class Bunsetsu(Struct, frozen=True, gc=False):
    """An independent word with the ancillary words that follow it: 結婚式に."""

    tokens: tuple[Token, ...]
    head_word: Word  # the rightmost independent morpheme
    last_word: Word  # the rightmost morpheme that is no symbol
    clause: str  # the type of the clause boundary after it, or "": see clauses.py

    @property
    def start(self) -> int:
        return self.tokens[0].start

    @property
    def end(self) -> int:
        return self.tokens[-1].end


class Sentence(Struct, frozen=True, eq=False, gc=False):
    """Its tokens hold its final punctuation and emoji, but never a comma, a linefeed or whitespace."""

    tokens: tuple[Token, ...]
    prose: tuple[Token, ...]  # those of its tokens that lie outside hashtags, mentions and links
    bunsetsu: tuple[Bunsetsu, ...]
    heads: tuple[int, ...]  # for each bunsetsu, the later one that it depends on; -1 for the last
    logits: Logits  # the encoder's, for the gap after each token

    @property
    def start(self) -> int:
        return self.tokens[0].start

    @property
    def end(self) -> int:
        return self.tokens[-1].end


class Doc(Struct, frozen=True, gc=False):
    text: str
    runs: tuple[Span, ...]  # protected: links, code, the writer's own words
    closed: list[Span]  # protected runs and atoms, inside which nothing is inserted
    unbroken: tuple[Span, ...]  # inside which no linefeed is
    sentences: tuple[Sentence, ...]
    # The sentences as they are found if no linefeed ends one. The formatter reads these, so that
    # its own linefeeds cannot change what a second pass sees.
    unwrapped: tuple[Sentence, ...]
