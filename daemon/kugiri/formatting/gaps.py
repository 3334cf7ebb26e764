"""Which gaps of a sentence the search visits, and what it may do in each."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import pairwise

from kugiri.formatting.awkward import awkwardness
from kugiri.formatting.constraints import allows_comma, allows_linefeed
from kugiri.formatting.features import Features
from kugiri.formatting.misplaced import between_nouns, is_misplaced
from kugiri.formatting.rewriting import in_short_list, may_drop_comma, may_drop_linefeed
from kugiri.formatting.search import ALWAYS, EITHER, NEVER, Gap
from kugiri.options import Density, Options
from kugiri.syntax.doc import Doc, Sentence
from kugiri.syntax.sentences import cling
from kugiri.text.marks import COMMAS, has_comma, has_linefeed
from kugiri.text.widths import COLUMN, width

POST_WIDTH = 40 * COLUMN  # with no width given, what is no wider than this is left on one line

# Added to the logit of a new mark.
_DENSITY_BONUS: dict[Density, float] = {"fewer": -1.2, "normal": 0.0, "more": 1.0}
_PUNCTUATED_BONUS = -1.8  # an author who has placed commas has mostly meant to leave the others out
_JOINT_BONUS = -0.1
_AWKWARD_BONUS = -5.0
_LAST_RESORT_BONUS = -10.0


class SentenceGaps:
    """Starts from the author's marks. `limit` is the width that lines must keep to, if any."""

    def __init__(self, doc: Doc, sentence: Sentence, features: Features, options: Options) -> None:
        self._doc, self._sentence, self._features, self._options = doc, sentence, features, options
        # A line that may not be broken, such as a heading, would only lose its commas to a width.
        wraps = options.linefeeds and not any(
            start <= sentence.start + 1 and sentence.end - 1 <= end for start, end in doc.unbroken
        )
        self.limit = options.width * COLUMN if options.width and wraps else None
        self.tail = 0  # the width after the last gap
        self._gaps = {
            left.end: self._marked(Gap(index, left.end, right.start))
            for index, (left, right) in enumerate(pairwise(sentence.tokens))
            if left.end < right.start
        }
        self.kept_commas = {gap.index for gap in self._gaps.values() if gap.commas is ALWAYS}

    @property
    def gaps(self) -> list[Gap]:
        return [self._gaps[at] for at in sorted(self._gaps)]

    def open_commas(self, logits: Mapping[int, float]) -> None:
        bonus = _DENSITY_BONUS[self._options.density]
        bonus += _PUNCTUATED_BONUS * bool(self.kept_commas and not self._options.rewrite)
        for index, logit in logits.items():
            gap = self._at(index)
            if gap.commas is NEVER and gap.linefeeds is NEVER and allows_comma(self._doc, gap.start, gap.end):
                gap.commas, gap.comma_logit = EITHER, logit + bonus
            gap.weighs_linefeed = self.limit is not None

    def settle_commas(self) -> None:
        """Where no width has a say, each comma is decided alone."""
        for gap in self._gaps.values():
            if gap.commas is EITHER:
                gap.commas = ALWAYS if gap.comma_logit > 0 else NEVER

    def open_joints(self) -> None:
        """A site wraps lines by itself, so a long sentence breaks only at a main joint, after its comma."""
        logits = self._sentence.logits
        for gap in map(self._at, logits.over("joint", logits.thresholds.joint)):
            paused = gap.commas is ALWAYS or not self._options.commas
            if paused and self._may_break(gap):
                gap.linefeeds, gap.linefeed_bonus = EITHER, _JOINT_BONUS
        self._measure()
        self._spare_short_lines()

    def open_linefeeds(self, candidates: Iterable[int], limit: int) -> None:
        for index in (*candidates, *self.kept_commas):
            self._at(index).weighs_linefeed = True
        for gap in self._gaps.values():
            if gap.weighs_linefeed and self._may_break(gap):
                gap.linefeeds = EITHER
                gap.linefeed_bonus = _AWKWARD_BONUS * awkwardness(self._features, gap.index)
        self._add_last_resorts(limit, in_words=False)
        self._add_last_resorts(limit, in_words=True)
        self._measure()
        self._spare_short_lines()

    def is_long(self) -> bool:
        sentence = self._sentence
        return COLUMN * (sentence.end - sentence.start) > POST_WIDTH and self._features.rest(-1) > POST_WIDTH

    def _may_break(self, gap: Gap) -> bool:
        logits = self._sentence.logits
        if self._options.stops and logits.at("end", gap.index) > logits.thresholds.line_end:
            return False  # at the end of a line, a second pass would put a full stop here
        return gap.linefeeds is NEVER and allows_linefeed(self._doc, gap.start, gap.end)

    def _at(self, index: int) -> Gap:
        left, right = self._sentence.tokens[index : index + 2]
        return self._gaps.setdefault(left.end, Gap(index, left.end, right.start))

    def _marked(self, gap: Gap) -> Gap:
        """Holds the gap to those of the author's marks that stay."""
        doc, sentence, options = self._doc, self._sentence, self._options
        between = doc.text[gap.start : gap.end]
        rewraps = options.rewrite and (options.linefeeds or options.style == "article")
        if has_linefeed(between) and not (rewraps and may_drop_linefeed(doc, sentence, gap.index)):
            gap.linefeeds = ALWAYS
        recommas = options.rewrite and options.commas and gap.linefeeds is NEVER
        strays = options.rewrite and options.commas and is_misplaced(doc, sentence, gap.index)
        # Only its writer knows whether a comma between nouns, or short words, is that of a list.
        strays = strays and not (
            between_nouns(sentence.tokens, gap.index) or in_short_list(doc.text, gap.start)
        )
        if has_comma(between) and not strays and not (recommas and may_drop_comma(doc, sentence, gap.index)):
            gap.commas = ALWAYS
        return gap

    def _add_last_resorts(self, limit: int, *, in_words: bool) -> None:
        """Opens worse gaps, between words or else inside them, in each stretch that would not fit a line."""
        text, sentence = self._doc.text, self._sentence
        start, end = self._extent()
        for first, last in pairwise(
            [start, *(gap.end for gap in self.gaps if gap.linefeeds is not NEVER), end]
        ):
            if width(text[first:last]) + COLUMN <= limit:
                continue
            splits = self._splits(max(first, sentence.start), last)
            opened = [gap for gap in splits if allows_linefeed(self._doc, gap.start, gap.end)]
            edges = pairwise([first, *(gap.end for gap in opened), last])
            if not in_words:
                opened = [gap for gap in opened if gap.linefeed_bonus > 2 * _LAST_RESORT_BONUS]
            elif any(width(text[left:right]) > max(limit, 5 * COLUMN) for left, right in edges):
                continue  # a line that holds a long link overflows in any case: no word is split for it
            for found in opened:
                gap = self._gaps.setdefault(found.start, found)
                gap.linefeeds, gap.linefeed_bonus = EITHER, found.linefeed_bonus

    def _splits(self, first: int, last: int) -> Iterator[Gap]:
        tokens, logits = self._sentence.tokens, self._sentence.logits
        for index, token in enumerate(tokens):
            if first < token.start < last:
                before = tokens[index - 1]
                clings = cling(before.word, token.word)
                bonus = _LAST_RESORT_BONUS * (1 + clings) + min(logits.at("bunsetsu", index - 1), 0.0) / 3
                bonus += _AWKWARD_BONUS * awkwardness(self._features, index - 1)
                yield Gap(index - 1, before.end, token.start, linefeed_bonus=bonus)
            if first <= token.start < last:
                for at in range(token.start + 1, token.end):
                    yield Gap(index - 1, at, at, linefeed_bonus=3.3 * _LAST_RESORT_BONUS)

    def _extent(self) -> tuple[int, int]:
        """The sentence with the whitespace around it, which takes room unless it ends a line."""
        text, sentence = self._doc.text, self._sentence
        before = text[: sentence.start].rstrip(" \t\u3000" + COMMAS)
        after = text[sentence.end :].lstrip(" \t\u3000" + COMMAS)
        end = len(text) - len(after)
        if has_linefeed(after[:1]):
            end = len(text[:end].rstrip())
        return sentence.start if before and before[-1] not in "\r\n" else len(before), end

    def _measure(self) -> None:
        text = self._doc.text
        done, end = self._extent()
        for gap in self.gaps:
            gap.advance = width(text[done : gap.start])
            if gap.start < gap.end:
                lines = text[gap.start : gap.end].replace("\r", "\n").split("\n")
                # The search adds the width of one comma.
                marks = lines[0].rstrip() if len(lines) > 1 else lines[0]
                gap.advance += width(marks) - COLUMN * has_comma(marks)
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
        for gap in [*self.gaps, Gap(-1, linefeeds=ALWAYS, advance=self.tail)]:
            filled += gap.advance + comma_width * (gap.commas is ALWAYS)
            if gap.linefeeds is not ALWAYS:
                if "\n" not in self._doc.text[gap.start : gap.end]:  # one that `rewrite` may keep
                    line.append(gap)
                continue
            if filled <= (self.limit or POST_WIDTH):
                for spared in line:
                    spared.linefeeds = NEVER
                    if split and spared.commas is EITHER and not self._options.rewrite:
                        spared.commas = NEVER
            line, filled = [], gap.indent
