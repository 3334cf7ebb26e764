"""What kugiri finds in a text. `shared/PROTOCOL.md` describes each field."""

from collections.abc import Iterable, Iterator
from typing import Annotated, Literal

from msgspec import Meta, Struct

Offset = Annotated[int, Meta(ge=0, description="In UTF-16 code units of the request's text")]
Score = Annotated[float, Meta(ge=0, le=100)]
Level = Literal["praise", "advice"]

# Of hints. `docs/hints.md` describes each.
KINDS = (
    "quotable",
    "rhetoric",
    "flat_close",
    "flat_passage",
    "long_sentence",
    "distant_subject",
    "repeated_ending",
    "mixed_register",
    "no_chain",
    "padding",
    "homophone",
    "taboo",
    "insensitive",
    "cliche",
    "jargon",
    "hedge",
    "apology",
    "filler",
    "keigo",
    "grammar",
    "misuse",
    "redundancy",
    "number",
    "comma",
)


class Span(Struct, gc=False):
    start: Offset
    end: Offset


class Edit(Span):
    """Puts `text` in the place of start..end; an insertion has start == end."""

    text: str


class Figure(Span):
    kind: str


class Sentence(Span):
    score: Score
    figures: list[Figure]


class Highlight(Span):
    weight: float


class Hint(Span):
    kind: str
    level: Level
    message: str
    edits: list[Edit]


class Length(Struct):
    count: int
    limit: int
    trimmed: bool


class Analysis(Struct):
    """In Python its offsets count code points."""

    formatted: str
    edits: list[Edit]
    score: Score
    sentences: list[Sentence]
    highlights: list[Highlight]
    hints: list[Hint]
    length: Length | None
    parts: list[Span]
    more_hints: list[Hint]
    runs: list[Span]

    def findings(self) -> Iterator[Span]:
        """All that has offsets, but for edits."""
        yield from (figure for sentence in self.sentences for figure in sentence.figures)
        yield from (*self.sentences, *self.highlights, *self.hints, *self.more_hints, *self.parts, *self.runs)

    def fixes(self) -> Iterator[Edit]:
        return (edit for hint in (*self.hints, *self.more_hints) for edit in hint.edits)


def apply(text: str, edits: Iterable[Edit]) -> str:
    """The text after edits that are in order and do not overlap."""
    parts: list[str] = []
    done = 0
    for edit in edits:
        parts += (text[done : edit.start], edit.text)
        done = edit.end
    return "".join(parts) + text[done:]
