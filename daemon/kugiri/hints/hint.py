"""A hint, and the kinds that there are. `docs/hints.md` describes each kind."""

from dataclasses import dataclass

from kugiri.analysis import Level

GLARING = 1.0  # the weight from which advice is no matter of taste


@dataclass(frozen=True, slots=True)
class Hint:
    start: int
    end: int
    kind: str
    level: Level = "advice"
    weight: float = 0.0  # its rank among the hints of its level
    case: str = ""  # which of its kind's messages it gets: a figure, a register
    words: tuple[str, ...] = ()  # what the message quotes
    count: int = 0  # what the message counts: characters, repeats

    def shifted(self, offset: int) -> "Hint":
        start, end = self.start + offset, self.end + offset
        return Hint(start, end, self.kind, self.level, self.weight, self.case, self.words, self.count)
