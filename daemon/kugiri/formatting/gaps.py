"""Which gaps of a sentence the search visits, and what it may do in each."""

import math
from collections.abc import Iterator
from itertools import pairwise

from kugiri.formatting.awkward import is_awkward
from kugiri.formatting.bounds import Bounds
from kugiri.formatting.candidates import clause_ends, comma_candidates, linefeed_candidates
from kugiri.formatting.features import Features
from kugiri.formatting.judge import POST_WIDTH
from kugiri.formatting.rewriting import keeps
from kugiri.formatting.search import ALWAYS, EITHER, NEVER, Gap
from kugiri.options import Density, Options, Style
from kugiri.syntax.encoder import BUNSETSU, TARGETS
from kugiri.syntax.sentences import leans_left
from kugiri.syntax.units import Sentence
from kugiri.text.kinsoku import may_take_comma
from kugiri.text.marks import COMMAS, has_comma, has_linefeed
from kugiri.text.scripts import is_japanese
from kugiri.text.spans import inside
from kugiri.text.widths import COLUMN, width

# Added to the log probability of a new mark. Chosen on the dev splits.
_COMMA_BONUS: dict[Style, float] = {"speech": 0.3, "article": 0.4, "post": 0.6}
_DENSITY_BONUS: dict[Density, float] = {"fewer": -1.2, "normal": 0.0, "more": 1.0}
_PUNCTUATED_BONUS = -1.8  # an author who has placed commas has mostly meant to leave the others out
_AWKWARD_BONUS = -5.0
_LAST_RESORT_BONUS = -10.0

_HOPELESS = -0.8  # an encoder's logit, with its bonus, from which other features hardly ever lift a comma


class SentenceGaps:
    """`gaps` and `tail` are ready for the search, and `wraps` says whether line lengths matter."""

    def __init__(
        self, bounds: Bounds, sentence: Sentence, features: Features, options: Options, encoded: bool
    ) -> None:
        self._bounds, self._sentence, self._features, self._options = bounds, sentence, features, options
        self.limit = options.width * COLUMN if options.width and options.linefeeds else None
        self.wraps = options.linefeeds and (self.limit is not None or features.is_wider_than(POST_WIDTH))
        self._hopeless = _HOPELESS if encoded else -math.inf
        tokens = sentence.tokens
        commas: set[int] = set()
        if options.commas and is_japanese(bounds.text[sentence.start : sentence.end]):
            commas.update(comma_candidates(features, options.style, encoded))
        linefeeds: set[int] = set()
        if self.wraps:
            linefeeds.update(linefeed_candidates(features, encoded) if self.limit else clause_ends(features))
        marked = {index for index, (left, right) in enumerate(pairwise(tokens)) if left.end < right.start}
        self.gaps = [
            self._gap(at, at in commas, at in linefeeds) for at in sorted(commas | linefeeds | marked)
        ]
        self._weigh_new_commas()
        self.tail = 0
        if self.wraps:
            if self.limit:
                self._add_last_resorts(self.limit, in_words=False)
                self._add_last_resorts(self.limit, in_words=True)
            self._measure()
            self._spare_short_lines()

    def has_choice(self) -> bool:
        """Whether a search could add anything. Most short or punctuated sentences need none."""
        logits, target = self._sentence.logits, TARGETS.index(self._options.style)
        return any(
            gap.linefeeds is EITHER
            or (gap.commas is EITHER and logits.item(gap.index, target) + gap.comma_bonus > self._hopeless)
            for gap in self.gaps
        )

    def _gap(self, index: int, comma_is_likely: bool, linefeed_is_likely: bool) -> Gap:
        bounds, options = self._bounds, self._options
        left, right = self._sentence.tokens[index : index + 2]
        gap = Gap(index, left.end, right.start)
        between = bounds.text[gap.start : gap.end]
        keeps_comma, keeps_linefeed = has_comma(between), has_linefeed(between)
        if options.rewrite and (keeps_comma or keeps_linefeed):
            spans = bounds.closed
            if not (inside(spans, gap.start) or inside(spans, gap.end)):
                needs_comma, needs_linefeed = keeps(bounds.text, self._sentence, index)
                keeps_linefeed &= needs_linefeed or not options.linefeeds
                keeps_comma &= (
                    needs_comma or not options.commas or not may_take_comma(bounds.text, gap.start, gap.end)
                )

        gap.weighs_comma = comma_is_likely
        if keeps_comma:
            gap.commas = ALWAYS
        elif comma_is_likely and not keeps_linefeed and bounds.take_comma(gap.start, gap.end):
            gap.commas = EITHER

        gap.weighs_linefeed = linefeed_is_likely or (
            self.limit is not None and (keeps_comma or comma_is_likely)
        )
        if keeps_linefeed:
            gap.linefeeds = ALWAYS
        elif gap.weighs_linefeed and bounds.take_linefeed(gap.start, gap.end):
            gap.linefeeds = EITHER
            gap.linefeed_bonus = _AWKWARD_BONUS * is_awkward(self._features, index)
        return gap

    def _weigh_new_commas(self) -> None:
        options = self._options
        bonus = _COMMA_BONUS[options.style] + _DENSITY_BONUS[options.density]
        if not options.rewrite and any(gap.commas is ALWAYS for gap in self.gaps):
            bonus += _PUNCTUATED_BONUS
        for gap in self.gaps:
            if gap.commas is EITHER:
                gap.comma_bonus = bonus

    def _add_last_resorts(self, limit: int, *, in_words: bool) -> None:
        """Opens worse gaps, between words or else inside them, in each stretch that would not fit a line."""
        text, sentence = self._bounds.text, self._sentence
        gaps = {gap.end: gap for gap in self.gaps}
        start, end = self._extent()
        for first, last in pairwise(
            [start, *(gap.end for gap in self.gaps if gap.linefeeds is not NEVER), end]
        ):
            if width(text[first:last]) + COLUMN <= limit:
                continue
            splits = self._splits(max(first, sentence.start), last)
            opened = [gap for gap in splits if self._bounds.take_linefeed(gap.start, gap.end)]
            edges = pairwise([first, *(gap.end for gap in opened), last])
            if not in_words:
                opened = [gap for gap in opened if gap.linefeed_bonus > 2 * _LAST_RESORT_BONUS]
            elif any(width(text[left:right]) > max(limit, 5 * COLUMN) for left, right in edges):
                continue  # a line that holds a long link overflows in any case: no word is split for it
            for found in opened:
                gap = gaps.setdefault(found.end, found)
                gap.linefeeds, gap.linefeed_bonus = EITHER, found.linefeed_bonus
        self.gaps = [gaps[at] for at in sorted(gaps)]

    def _splits(self, first: int, last: int) -> Iterator[Gap]:
        tokens, logits = self._sentence.tokens, self._sentence.logits
        for index, token in enumerate(tokens):
            if first < token.start < last:
                before = tokens[index - 1]
                clings = before.word.pos == "接頭辞" or leans_left(token.word)
                bonus = _LAST_RESORT_BONUS * (1 + clings) + min(logits.item(index - 1, BUNSETSU), 0.0) / 3
                bonus += _AWKWARD_BONUS * is_awkward(self._features, index - 1)
                yield Gap(index - 1, before.end, token.start, linefeed_bonus=bonus)
            if first <= token.start < last:
                for at in range(token.start + 1, token.end):
                    yield Gap(index - 1, at, at, linefeed_bonus=3.3 * _LAST_RESORT_BONUS)

    def _extent(self) -> tuple[int, int]:
        """The sentence with the indentation before it and the whitespace after it, which take room too."""
        text, sentence = self._bounds.text, self._sentence
        before = text[: sentence.start].rstrip(" \t\u3000" + COMMAS)
        after = text[sentence.end :].lstrip(" \t\u3000" + COMMAS)
        return sentence.start if before and before[-1] not in "\r\n" else len(before), len(text) - len(after)

    def _measure(self) -> None:
        text = self._bounds.text
        done, end = self._extent()
        for gap in self.gaps:
            gap.advance = width(text[done : gap.start])
            if gap.start < gap.end:
                lines = text[gap.start : gap.end].replace("\r", "\n").split("\n")
                # The search adds the width of one comma.
                gap.advance += width(lines[0]) - COLUMN * has_comma(lines[0])
                gap.indent = width(lines[-1]) if len(lines) > 1 else 0
            done = gap.end
        self.tail = width(text[done:end])

    def _spare_short_lines(self) -> None:
        """A line of the author's that fits is not broken."""
        comma_width = COLUMN if self.limit else 0
        # A word split for want of room is read as other words the next time. They must not bring commas.
        tokens = self._sentence.tokens
        split = self.limit and any(
            gap.linefeeds is ALWAYS and tokens[gap.index + 1].parted for gap in self.gaps
        )
        line: list[Gap] = []
        filled = 0
        for gap in [*self.gaps, Gap(-1, 0, 0, linefeeds=ALWAYS, advance=self.tail)]:
            filled += gap.advance + comma_width * (gap.commas is ALWAYS)
            if gap.linefeeds is not ALWAYS:
                if "\n" not in self._bounds.text[gap.start : gap.end]:  # one that `rewrite` may keep
                    line.append(gap)
                continue
            if filled <= (self.limit or POST_WIDTH):
                for spared in line:
                    spared.linefeeds = NEVER
                    if split and spared.commas is EITHER and not self._options.rewrite:
                        spared.commas = NEVER
            line, filled = [], gap.indent
