"""Laying out one cue of subtitles: two lines where they can hold it, or else more lines, or more cues."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import accumulate, pairwise, takewhile
from os.path import commonprefix

from kugiri.analysis import Edit, apply
from kugiri.documents.subtitles import is_foreign, keeps_apart, speaker_end
from kugiri.formatting.breaks import PAUSE, SENTENCE_END
from kugiri.steps import Steps
from kugiri.text.kinsoku import CLOSING
from kugiri.text.marks import COMMAS, has_comma
from kugiri.text.spans import Span, inside
from kugiri.text.widths import width

LINE, CUE = "\n", "\f"  # what ends a line, and what ends a cue

_STOPS = "。．｡"
_CHARACTER = re.compile(rf"[^{COMMAS}{_STOPS}\s]([{COMMAS}{_STOPS}\s]*+)")
_IN_A_NUMBER = re.compile("(?<=[0-9０-９Ａ-Ｚａ-ｚ])[，．][0-9０-９Ａ-Ｚａ-ｚ]")

# What a layout costs, beside how far each of its breaks falls short of a sentence's end.
_NEW_LINE = 1.0
_NEW_CUE = 4.0
_NEEDLESS_CUE = 15.0  # where two lines have room for the text, if only by parting a word
_SLACK = 10.0  # times the square of the share of a line that is empty
_LINES = (0.0, 0.0, 80.0, 6.0)  # the third costs more than parting a word, but later ones do not
_OVERFLOW = 200.0
_AUTHORS_BREAK = 4.0  # added to its logit

_Ends = tuple[int, str, "_Ends"] | None  # the last line's gap and its end, then the earlier ones
_States = dict[int, tuple[float, _Ends]]  # by the lines already in the cue: the least cost, and its ends


@dataclass(slots=True)
class _Gap:
    """The commas, full stops and whitespace after a character. Most gaps are empty."""

    span: Span
    advance: int  # the width of that character
    joined: str  # what it holds in the middle of a line
    ending: str  # and at the end of one
    following: str  # from the author's linefeed on, if there is one
    comma: str  # a new one, which goes in if its line has room
    logit: float | None  # None where no line may end
    fixed: bool = False  # a line must end here
    in_name: bool = False  # no cue ends here, in a speaker's name or after it
    end: str = ""  # LINE, CUE or nothing


class CueLayout:
    """`cue` is a span of `text`, and `changes` are the commas and stops that are proposed in it."""

    def __init__(
        self, text: str, cue: Span, changes: Sequence[Edit], breaks: Mapping[int, float], runs: Sequence[Span]
    ) -> None:
        self._text, self._runs = text, runs
        self._gaps: list[_Gap] = []
        done, waiting = cue.start, list(reversed(changes))
        for match in _CHARACTER.finditer(text, *cue):
            span = Span(*match.span(1))
            own = []
            while waiting and waiting[-1].start <= span.end:
                own.append(waiting.pop())
            self._gaps.append(self._gap(span, width(text[done : span.start]), own, breaks.get(span.end)))
            done = span.end
        lines = self._lines()
        # Neither a translation nor vertical writing can be shared out among cues.
        self._may_split = len(lines) < len(self._gaps) and not any(
            is_foreign(self._words(it)) for it in lines
        )
        for line, following in pairwise(lines):
            gap = line[-1]
            gap.fixed = gap.logit is None or keeps_apart(self._words(line), self._words(following))
        for line in lines:
            words = self._words(line)
            for gap in line[: speaker_end(words)]:
                gap.in_name = True
            # A line in another language stays whole, and a speaker's dash stays with the words.
            signs = takewhile(lambda gap: not text[gap.span.start - 1].isalnum(), line)
            for gap in line if is_foreign(words) else signs:
                gap.logit = None
            # A second speaker's dash in the same line is the place to break it: -行くの？ -行くよ
            for gap, dash in pairwise(line) if speaker_end(words) == 1 and not is_foreign(words) else ():
                if gap.joined[-1:].isspace() and text[dash.span.start - 1] == words[0] != "♪":
                    gap.logit, dash.logit = SENTENCE_END, None

    def use_spaces(self) -> None:
        """As on television: a space for a comma, a wide one for a full stop, and none at a line's end."""
        for gap in self._gaps:
            gap.comma = ""
            start, end = gap.span
            if not gap.joined or _IN_A_NUMBER.match(self._text, start):
                continue
            if any(inside(self._runs, at) and inside(self._runs, at + 1) for at in (start, start - 1)):
                continue
            wide = any(sign in gap.joined for sign in _STOPS + "\u3000")
            gap.joined = "" if self._text[end : end + 1] in CLOSING else "\u3000" if wide else " "
            gap.ending = ""

    def wrap(self, limit: int, anew: bool, splits: bool) -> Steps[None]:
        """The author's lines stay if they fit, unless they are more than two and need not be."""
        lines = self._lines()
        fit = not anew and all(_width(line) <= limit for line in lines)
        if self._gaps and not (fit and len(lines) <= 2):
            ends = yield from self._best(limit, splits and self._may_split)
            if not fit or CUE in ends.values() or len(ends) <= 1:
                for index, gap in enumerate(self._gaps[:-1]):
                    gap.end = ends.get(index, "")
        for line in self._lines():
            # A comma in the middle of a line does more than one at its end.
            for gap in line:
                if gap.comma and _width(line) + width(gap.comma) > limit:
                    gap.comma = ""
                gap.joined, gap.ending = gap.comma + gap.joined, gap.comma.rstrip() + gap.ending
                gap.comma = ""
            last = line[-1]
            if _width(line) - width(last.ending.rstrip()) + width(last.ending) > limit:
                last.ending = last.ending.rstrip()

    def edits(self) -> list[Edit]:
        """In the text, with LINE and CUE for the new ends. Each is as short as it can be."""
        found = []
        for gap in self._gaps:
            new = gap.comma + gap.joined
            if gap.end or gap is self._gaps[-1]:
                kept = gap.following if gap.end != CUE else ""
                new = gap.comma.rstrip() + gap.ending + (kept or gap.end)
            old = self._text[gap.span.start : gap.span.end]
            if new != old:
                after = _shared(old[::-1], new[::-1])
                old, new = old[: len(old) - after], new[: len(new) - after]
                before = _shared(old, new)
                found.append(Edit(gap.span.start + before, gap.span.end - after, new[before:]))
        return found

    def _gap(self, span: Span, advance: int, changes: list[Edit], logit: float | None) -> _Gap:
        text, (start, end) = self._text, span
        if start == end and not changes:
            return _Gap(span, advance, "", "", "", "", logit)
        comma = "".join(each.text for each in changes if has_comma(each.text) or "," in each.text)
        others = [
            Edit(each.start - start, each.end - start, each.text)
            for each in changes
            if start <= each.start and each.end <= end and LINE not in text[each.start : each.end]
            if not (comma and each.text == comma)
        ]
        ending, linefeed, indent = apply(text[start:end], others).partition(LINE)
        joined = ending
        if linefeed and logit is not None:
            # Lines that are joined must not run two sentences, or two Latin words, together.
            latin = (text[start - 1] + text[end : end + 1]).isascii()
            joined = ending or " " * (latin or (logit >= SENTENCE_END and text[start - 1].isalnum()))
            logit += _AUTHORS_BREAK
        if LINE in indent:
            logit = None
        elif comma and logit is not None:
            logit += PAUSE
        return _Gap(span, advance, joined, ending, linefeed + indent, comma, logit, end=linefeed)

    def _lines(self) -> list[list[_Gap]]:
        ends = [index + 1 for index, gap in enumerate(self._gaps[:-1]) if gap.end]
        return [self._gaps[a:b] for a, b in pairwise([0, *ends, len(self._gaps)]) if a < b]

    def _words(self, line: list[_Gap]) -> str:
        return self._text[line[0].span.start - 1 : line[-1].span.start]

    def _best(self, limit: int, splits: bool) -> Steps[dict[int, str]]:
        """Dynamic programming over the gaps, and over how many lines the cue has so far."""
        gaps, last = self._gaps, len(self._gaps) - 1
        reach = [0, *accumulate(gap.advance + width(gap.joined) for gap in gaps)]
        new_cue = _NEEDLESS_CUE if _width(gaps) <= 2 * limit else _NEW_CUE
        starts: list[tuple[int, _States]] = [(-1, {0: (0.0, None)})]  # for each gap at which a line may end
        for index, gap in enumerate(gaps):
            if gap.logit is None and not gap.fixed and index < last:
                continue
            right = reach[index + 1] - width(gap.joined) + width(gap.ending.rstrip())
            ended: _States = {}  # by the lines of the cue before the one that ends here
            for start, states in reversed(starts):
                filled = right - reach[start + 1]
                if filled > limit and ended:
                    break
                line = _OVERFLOW * filled / limit if filled > limit else _SLACK * (1 - filled / limit) ** 2
                for lines, (cost, ends) in states.items():
                    if lines not in ended or cost + line < ended[lines][0]:
                        ended[lines] = cost + line, ends
            short = 0.0 if gap.fixed or gap.logit is None else max(SENTENCE_END - gap.logit, 0.0)
            reached: _States = {}
            for lines, (cost, ends) in ended.items():
                choices = [(min(lines + 1, 2 if splits else 3), LINE, _NEW_LINE + short)]
                if splits and index < last and not gap.in_name:
                    choices.append((0, CUE, new_cue + 2 * short))
                for state, end, price in choices:
                    total = cost + _LINES[lines] + price
                    if state not in reached or total < reached[state][0]:
                        reached[state] = total, (index, end, ends)
            starts = [(index, reached)] if gap.fixed else [*starts[-limit - 1 :], (index, reached)]
            yield
        path = min(starts[-1][1].values(), key=lambda state: state[0])[1]
        chosen = {}
        while path:
            index, end, path = path
            chosen[index] = end
        del chosen[last]
        return chosen


def _shared(old: str, new: str) -> int:
    return len(commonprefix([old, new]))  # noqa: RUF071 (they are no paths)


def _width(line: list[_Gap]) -> int:
    """Without the spaces at its end, which stay only where there is room."""
    *inner, last = line
    return sum(gap.advance + width(gap.joined) for gap in inner) + last.advance + width(last.ending.rstrip())
