"""A sentence's gaps, and the features that Table 2 of the formatting paper gives them, under its names.

kugiri's own linefeed model adds to these, and `papers/formatting.py` has Table 1.
A gap is known by the index of the token before it, and the sentence's start by -1.
"""

from bisect import bisect_left, bisect_right
from functools import cached_property
from itertools import accumulate

from kugiri.syntax.doc import Sentence
from kugiri.text.scripts import script
from kugiri.text.widths import COLUMN, width

# Words that seldom start a line. UniDic has no class for the paper's dependent nouns: they are listed.
_LIGHT_WORDS = frozenset(
    ("思う", "問題", "為る", "成る", "必要", "事", "物", "訳", "所", "為", "時", "違い", "仕方")
)


def bucket(value: int, *edges: int) -> int:
    """The least edge that the value does not pass, or 0 if it passes all."""
    return edges[bisect_left(edges, value)] if value <= edges[-1] else 0


class Features:
    def __init__(self, sentence: Sentence) -> None:
        self.tokens, self.bunsetsu, self.heads = sentence.tokens, sentence.bunsetsu, sentence.heads
        self.logits = sentence.logits

    @cached_property
    def last_tokens(self) -> list[int]:
        """Of each bunsetsu."""
        return [count - 1 for count in accumulate(len(each.tokens) for each in self.bunsetsu)]

    @cached_property
    def phrase_starts(self) -> list[int]:
        """Where the phrase starts that holds each bunsetsu with all that depends on it."""
        starts = list(range(len(self.heads)))
        for dependent, head in enumerate(self.heads[:-1]):
            starts[head] = min(starts[head], starts[dependent])
        return starts

    @cached_property
    def _reaches(self) -> list[int]:
        """The width up to each gap; the 0 at the end serves the index -1."""
        return [*accumulate([width(token.word.surface) + token.spaced for token in self.tokens]), 0]

    def owner(self, gap: int) -> int:
        """The bunsetsu that holds the token before the gap."""
        return bisect_left(self.last_tokens, gap)

    def rest(self, gap: int) -> int:
        """The width of the sentence after the gap."""
        return self._reaches[-2] - self._reaches[gap]

    def is_closed(self, gap: int, previous: int) -> bool:
        """Whether all that lies between the previous break and this gap depends on something within."""
        return self.owner(previous + 1) >= self.phrase_starts[self.owner(gap)]

    def first_beyond(self, gap: int, room: int) -> int:
        """The first bunsetsu that would not fit in the room that is left after the gap."""
        return self.owner(bisect_right(self._reaches, self._reaches[gap] + room, hi=len(self.tokens)))

    def in_both_tables(self, gap: int) -> list[str]:
        """Morphological, clause boundary and dependency information."""
        left = self.tokens[gap].word
        found = ["bias", f"rightmost morpheme {left.tag} {left.form}"]
        here = self.owner(gap)
        if self.last_tokens[here] != gap:
            return [*found, "inside a bunsetsu"]
        bunsetsu = self.bunsetsu[here]
        return [
            *found,
            f"head word {bunsetsu.head_word.tag} {bunsetsu.head_word.form}",
            f"clause boundary {bool(bunsetsu.clause)}",
            f"clause type {bunsetsu.clause}",
            f"depends on the next {self.heads[here] == here + 1}",
            f"depended on by the previous {here > 0 and self.heads[here - 1] == here}",
        ]

    def table_2(self, gap: int) -> list[str]:
        """The rows that do not depend on where the line began."""
        found = self.in_both_tables(gap)
        following = self.tokens[gap + 1]
        if following.spaced:  # whitespace stands in for the paper's pauses, unless it sets off a Latin word
            scripts = script(self.tokens[gap].word.surface[-1]), script(following.word.surface[0])
            found.append(f"pause {'latin' in scripts}")
        if following.word.lemma in _LIGHT_WORDS:
            found.append("light word next")
        here = self.owner(gap)
        if self.last_tokens[here] == gap:
            bunsetsu, heads = self.bunsetsu, self.heads
            modifiers = range(self.phrase_starts[here], here)
            modified = any(heads[at] == here and bunsetsu[at].clause == "adnominal" for at in modifiers)
            found += (
                f"depends on the end of a clause {bool(bunsetsu[heads[here]].clause)}",
                f"depended on by an adnominal clause {modified}",
            )
        return found

    def table_2_on_line(self, gap: int, previous: int, filled: int, limit: int, comma: bool) -> list[str]:
        """The rows that do. `filled` is the line's width so far, and `limit` the most that it may be."""
        here = self.owner(gap)
        head = self.heads[here] if self.last_tokens[here] == gap else here
        beyond = self.first_beyond(gap, limit - filled)
        return [
            f"head fits the line {head < beyond} {comma}",
            f"closed {self.is_closed(gap, previous)}",
            f"sibling fits the line {head in self.heads[here + 1 : min(head, beyond)]}",
            f"line length {bucket(filled // COLUMN, 2, 6)}",
            f"comma {comma}",
        ]
