"""A hint, and the kinds that there are. `docs/hints.md` describes each kind."""

from dataclasses import dataclass
from typing import Literal

Level = Literal["praise", "advice"]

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
)


@dataclass(frozen=True, slots=True)
class Hint:
    start: int
    end: int
    kind: str
    level: Level = "advice"
    case: str = ""  # which of its kind's messages it gets: a figure, a register
    words: tuple[str, ...] = ()  # what the message quotes
    count: int = 0  # what the message counts: characters, repeats

    def shifted(self, offset: int) -> "Hint":
        return Hint(
            self.start + offset, self.end + offset, self.kind, self.level, self.case, self.words, self.count
        )
