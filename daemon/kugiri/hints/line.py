"""A sentence as the hints read it: the speaker's own words, whatever the commas and linefeeds."""

import re
from bisect import bisect_right
from functools import cached_property
from itertools import accumulate

from kugiri.syntax.doc import Sentence
from kugiri.syntax.tokens import Token
from kugiri.text.marks import has_comma, unmarked
from kugiri.text.spans import Span

QUOTED = "〓"  # stands for a character of a quotation or of an aside in brackets

_OPENING = "「『（(“〝【`"
_BRACKET = re.compile(f'[{_OPENING}」』）)”〟】"]')
_QUOTATION_LENGTH = 14


def _masked(words: str) -> str:
    """The words with all that is in brackets hidden. A bracket left open hides the rest."""
    parts = []
    depth = done = 0
    for match in _BRACKET.finditer(words):
        if match[0] in '"`' and depth and words[done] == match[0]:
            depth = 1
        elif match[0] in _OPENING or (match[0] == '"' and not depth):
            if not depth:
                parts.append(words[done : match.start()])
                done = match.start()
            depth += 1
            continue
        elif not depth or match[0] == '"':
            continue
        depth -= 1
        if not depth:
            parts.append(QUOTED * (match.end() - done))
            done = match.end()
    return "".join(parts) + (QUOTED * (len(words) - done) if depth else words[done:])


class Line:
    """Patterns are matched against `own`; `span` leads from there back to the passage."""

    def __init__(self, passage: str, sentence: Sentence) -> None:
        self.passage = passage
        self.sentence = sentence
        self.tokens = sentence.tokens
        self._surfaces = [token.word.surface for token in sentence.tokens]
        self.own = _masked("".join(self._surfaces))

    @cached_property
    def offsets(self) -> list[int]:
        """Where each token starts in `own`."""
        return [0, *accumulate(map(len, self._surfaces))]

    def index(self, at: int) -> int:
        """The token that holds a character of `own`."""
        return bisect_right(self.offsets, at) - 1

    def span(self, start: int, end: int) -> Span:
        """The whole tokens under a stretch of `own`."""
        return Span(self.tokens[self.index(start)].start, self.tokens[self.index(end - 1)].end)

    def place(self, token: Token) -> int:
        """Where a token starts in `own`."""
        return self.offsets[bisect_right(self.tokens, token.start, key=lambda other: other.start) - 1]

    def is_own(self, token: Token) -> bool:
        return QUOTED not in self.own or self.own[self.place(token)] != QUOTED

    def has_comma(self, start: int, end: int) -> bool:
        return has_comma(self.passage[start:end])

    def quote(self, start: int, end: int) -> str:
        """A stretch of the passage, or its last words, to be shown in a message."""
        words = " ".join(unmarked(self.passage[start:end]).split())
        return words if len(words) <= _QUOTATION_LENGTH else "…" + words[-_QUOTATION_LENGTH:]
