"""The features of the formatting paper's Tables 1 and 2, under their names, and those added to them.

A gap is known by the index of the token before it, and the sentence's start by -1.
"""

from bisect import bisect_left, bisect_right
from functools import cached_property
from itertools import accumulate

from kugiri.syntax.encoder import BUNSETSU, LINEFEED, TARGETS
from kugiri.syntax.maxent import Values
from kugiri.syntax.units import Sentence
from kugiri.text.scripts import script
from kugiri.text.widths import COLUMN, width

LOOK_BACK = 40  # characters; a comma further back than this is as good as none

# Words that seldom start a line. UniDic has no class for the paper's dependent nouns: they are listed.
_LIGHT_WORDS = frozenset(
    ("思う", "問題", "為る", "成る", "必要", "事", "物", "訳", "所", "為", "時", "違い", "仕方")
)


def _bucket(value: int, *edges: int) -> int:
    """The least edge that the value does not pass, or 0 if it passes all."""
    return edges[bisect_left(edges, value)] if value <= edges[-1] else 0


class Features:
    """Draws up the features of one sentence's gaps."""

    def __init__(self, sentence: Sentence) -> None:
        self.tokens, self.bunsetsu, self.heads = sentence.tokens, sentence.bunsetsu, sentence.heads
        self.logits = sentence.logits
        self.last_tokens = [count - 1 for count in accumulate(len(each.tokens) for each in self.bunsetsu)]
        # Up to each gap; the 0 at the end serves the index -1.
        self.characters = [*accumulate([len(token.word.surface) for token in self.tokens]), 0]
        # Where the phrase starts that holds each bunsetsu with all that depends on it.
        self.phrase_starts = list(range(len(self.heads)))
        for dependent, head in enumerate(self.heads[:-1]):
            self.phrase_starts[head] = min(self.phrase_starts[head], self.phrase_starts[dependent])

    def owner(self, gap: int) -> int:
        """The bunsetsu that holds the token before the gap."""
        return bisect_left(self.last_tokens, gap)

    def is_wider_than(self, limit: int) -> bool:
        return COLUMN * self.characters[-2] + len(self.tokens) > limit and self.rest(-1) > limit

    def rest(self, gap: int) -> int:
        """The width of the sentence after the gap."""
        return self._reaches[-2] - self._reaches[gap]

    @cached_property
    def _reaches(self) -> list[int]:
        return [*accumulate([width(token.word.surface) + token.spaced for token in self.tokens]), 0]

    def _is_closed(self, gap: int, previous: int) -> bool:
        """Whether all that lies between the previous break and this gap depends on something within."""
        return self.owner(previous + 1) >= self.phrase_starts[self.owner(gap)]

    def _shared(self, gap: int) -> list[str]:
        """What both tables have, and the words on either side."""
        left, right = self.tokens[gap].word, self.tokens[gap + 1].word
        found = [
            "bias",
            f"rightmost morpheme {left.tag} {left.form}",
            f"first morpheme of the next {right.tag}",
            f"words before {self.tokens[gap - 1].word.surface if gap else ''} {left.surface}",
            f"word before {left.surface}",
            f"word after {right.lemma}",
            f"words around {left.surface} {right.lemma}",
            f"tags around {left.tag} {left.form} {right.tag}",
        ]
        here = self.owner(gap)
        if self.last_tokens[here] != gap:
            return [*found, "inside a bunsetsu"]
        bunsetsu, head = self.bunsetsu[here], self.heads[here]
        return [
            *found,
            f"head word {bunsetsu.head_word.tag} {bunsetsu.head_word.form}",
            f"clause boundary {bool(bunsetsu.clause)}",
            f"clause type {bunsetsu.clause}",
            f"depends on the next {head == here + 1}",
            f"depended on by the previous {here > 0 and self.heads[here - 1] == here}",
            f"distance to the head {left.surface if left.pos == '助詞' else left.pos} {min(head - here, 4)}",
        ]

    def comma(self, gap: int) -> list[str]:
        """Table 1, but for the features that look back."""
        found = self._shared(gap)
        left, right = self.tokens[gap].word, self.tokens[gap + 1].word
        scripts = script(left.surface[-1]), script(right.surface[0])
        found += (
            f"scripts {scripts[0]} {scripts[1]}",  # among them: both kanji, both katakana
            f"characters left {_bucket(self.characters[-2] - self.characters[gap], 5, 10, 15, 25, 40)}",
        )
        here = self.owner(gap)
        if self.last_tokens[here] != gap:
            return found
        bunsetsu, heads = self.bunsetsu, self.heads
        last, head, final = bunsetsu[here].last_word, heads[here], len(heads) - 1
        later = range(here + 1, head)
        if last.pos == "助詞":
            found.append(f"particle {last.surface}")
        if any(bunsetsu[other].clause for other in later):
            found.append("depends beyond the next clause")
        if bunsetsu[here].clause == "topic":
            start = self.last_tokens[self.phrase_starts[here] - 1] if self.phrase_starts[here] else -1
            verb = any(heads[other] == head and bunsetsu[other].last_word.pos == "動詞" for other in later)
            found += (
                f"topic depends on the next {head == here + 1}",
                f"topic is では {gap > 0 and self.tokens[gap - 1].word.surface == 'で'}",
                f"topic length {_bucket(self.characters[gap] - self.characters[start], 2, 4, 7, 11, 20)}",
                f"topic shares its head with a verb {verb}",
            )
        if here == 0 and last.pos in ("接続詞", "副詞"):
            found.append(f"sentence-initial {last.pos}")
        if last.pos == bunsetsu[here + 1].last_word.pos == "名詞":
            found.append("parallel nouns")
        verbs = [i for i in range(here, final) if heads[i] == final and bunsetsu[i].head_word.pos == "動詞"]
        if len(verbs) > 1 and verbs[0] == here:
            found.append("parallel verbs")
        return found

    def comma_values(self, gap: int) -> Values:
        logits = self.logits[gap].tolist()
        return {target: logits[TARGETS.index(target)] for target in ("speech", "article", "post", "other")}

    def since_comma(self, gap: int, previous: int) -> list[str]:
        count = self.characters[gap] - self.characters[previous]
        if count > LOOK_BACK:
            return ["no comma in sight"]
        return [
            f"closed {self._is_closed(gap, previous)}",
            f"characters since the comma {_bucket(count, 1, 3, 21)}",
            f"finely {previous < 0} {_bucket(count, 2, 4, 6, 9, 13, 18, 26)}",
        ]

    def linefeed(self, gap: int) -> list[str]:
        """Table 2, but for the features that look back."""
        found = self._shared(gap)
        following = self.tokens[gap + 1]
        if following.spaced:
            scripts = script(self.tokens[gap].word.surface[-1]), script(following.word.surface[0])
            found.append(f"pause {'latin' in scripts}")
        if following.word.lemma in _LIGHT_WORDS:
            found.append("light word next")
        here = self.owner(gap)
        if self.last_tokens[here] == gap:
            bunsetsu, heads = self.bunsetsu, self.heads
            modifiers = range(self.phrase_starts[here], here)
            modified = any(
                heads[other] == here and bunsetsu[other].clause == "adnominal" for other in modifiers
            )
            found += (
                f"depends on the end of a clause {bool(bunsetsu[heads[here]].clause)}",
                f"depended on by an adnominal clause {modified}",
                f"phrase {min(len(modifiers), 4)} {min(heads[here] - here, 3)}",
            )
        return found

    def linefeed_values(self, gap: int) -> Values:
        logits = self.logits[gap].tolist()
        speech = logits[TARGETS.index("speech")]
        return {"encoder": logits[LINEFEED], "speech": speech, "bunsetsu": min(logits[BUNSETSU], 4.0)}

    def on_line(self, gap: int, previous: int, filled: int, limit: int, comma: bool) -> list[str]:
        """`filled` is the line's width so far, and `limit` the most that it may be."""
        here = self.owner(gap)
        head = self.heads[here] if self.last_tokens[here] == gap else here
        reaches = self._reaches
        # The first bunsetsu that would not fit on this line.
        beyond = self.owner(bisect_right(reaches, reaches[gap] + limit - filled, hi=len(self.tokens)))
        sibling = head in self.heads[here + 1 : min(head, beyond)]
        fill, rest = min(8 * filled // limit, 8), min(4 * self.rest(gap) // limit, 9)
        return [
            f"comma {comma}",
            f"head fits the line {head < beyond} {comma}",
            f"closed {self._is_closed(gap, previous)}",
            f"sibling fits the line {sibling}",
            f"line length {_bucket(filled // COLUMN, 2, 6)}",
            f"fill {fill} {comma}",
            f"rest {rest}",
            f"fill and rest {fill} {rest}",
            f"rest fits the line {beyond == len(self.heads)}",
        ]
