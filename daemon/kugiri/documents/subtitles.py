"""Subtitles in SRT, WebVTT and ASS: the prose is the text of the cues, read on from one to the next."""

import html
import re
from collections.abc import Iterator
from typing import NamedTuple

from kugiri.analysis import Edit, apply
from kugiri.documents import ruby
from kugiri.documents.prose import Markup, Outline
from kugiri.text.scripts import is_japanese, may_be_japanese
from kugiri.text.spans import Span

_TIME = r"(?:[0-9]{1,4}:)?[0-9]{1,2}:[0-9]{1,2}(?:[,.:][0-9]{1,3})?"
_NEW_LINE = r"(?:\r\n?+|\n)"
_TIMING = rf"[ \t]*+(?P<start>{_TIME})[ \t]*+-->[ \t]*+(?P<end>{_TIME})"
_OPENING = re.compile(rf"\s*+(?:WEBVTT(?!\S)|(?i:\[Script Info\])|(?:[0-9]++\s++)?{_TIMING})")
# A blank line ends a cue, and so does the next cue where that line is missing.
_TEXT_LINE = rf"(?![^\r\n]*-->|[ \t]*+[0-9]++[ \t]*+{_NEW_LINE}[^\r\n]*-->)[ \t]*+[^\r\n]++"
_SRT_CUE = re.compile(
    rf"(?<![^\r\n\ufeff])(?:[ \t]*+(?P<number>[0-9]{{1,9}})[ \t]*+{_NEW_LINE})?"
    rf"(?P<head>{_TIMING}[^\r\n]*+(?P<line_end>{_NEW_LINE}))"
    rf"(?: {_NEW_LINE}(?={_TEXT_LINE}))?"  # YouTube opens a cue with a line of one space
    rf"(?P<text>(?:{_TEXT_LINE}(?:{_NEW_LINE}{_TEXT_LINE})*+)?)"
)
_ASS_EVENTS = re.compile(r"(?i:\[Events\])(?<![^\r\n].{8})(?:(?:\s*+;[^\r\n]*+)*+\s*+Format:([^\r\n]*))?")
_ASS_COMMAS = 9  # in the usual Format line
# It has the same groups as a cue of SRT, though its `number` never matches.
_ASS_CUE = (
    rf"(?<![^\r\n])(?P<number>(?!))?(?P<head>Dialogue:[^,\r\n]*+, *(?P<start>{_TIME}), *(?P<end>{_TIME}),"
    rf"(?:[^,\r\n]*+,){{FIELDS}})(?P<text>[^\r\n]*+)(?=(?P<line_end>{_NEW_LINE}?))"
)
_SIGN = re.compile(
    rf"(?P<line>{_NEW_LINE}|\\N|<(?i:br) ?/?>)|(?P<space>\\[hn])|(?P<entity>&#?\w{{1,8}};)"
    r"|(?P<ruby><ruby>(?P<base>[^<>\r\n]*+)<rt>(?:[^<\r\n]|</?r[tp]>)*+</ruby>)"
    r"|(?P<closing></[^<>\r\n]*+>|\{(?:\\[bius]0|\\r)++\})|<[A-Za-z0-9][^<>\r\n]*+>|\{[^{}\r\n]*+\}"
)
_SPEAKER = re.compile(
    r"[\s\u200e\u202a]*"  # streaming services start each line with a mark of direction
    r"(?:[-‐–—―－≫＞>♪]|[(（\[［【][^)）\]］】\n]{1,12}[)）\]］】]|[^\s:：、。]{1,8}[:：](?![0-9０-９]))"
)
# Such a line is shown as a new paragraph, or else its sign would be read as trailing the line before.
_NEW_SPEAKER = re.compile(
    r"(?:<[^<>\r\n]*+>|\{[^{}\r\n]*+\}|&lrm;|[ \t\u200e\u202a])*+[-‐–－≫＞>♪](?![0-9０-９])"
)
_LINE_ENDS = re.compile(r"(?:</[^<>\r\n]*+>|\{[^{}\r\n]*+\})*+(?:[\r\n]|\\N|\Z)")
_VOICE = re.compile(r"<v[ .][^<>]*+>|<font [^<>]*color[^<>]*+>|\{[^{}]*\\1?c&[^{}]*+\}")  # or its colour
# Karaoke and animations, which are timed from the cue's start.
_TIMED = re.compile(r"<[0-9]|\\(?:[kK]|t\(|move|fade\()")
_DRAWING = re.compile(r"\\p[1-9]")
_CHINESE = frozenset("們這沒嗎")  # common ones that Shift_JIS has too
_LONGEST = 2000  # characters of a cue, which take minutes to say
TICK = 10  # milliseconds: the shortest time that ASS can write
_NEW_VOICE = re.compile("<v[ .]")
_TAG = re.compile(r"<(/?)([A-Za-z]+)[^<>\r\n]*+>|\{\\[^{}\r\n]*+\}")
_PAUSE = 2000  # milliseconds, after which a cue does not go on from the one before


class Cue(NamedTuple):
    match: re.Match[str]
    ass: bool

    @property
    def text(self) -> Span:
        return Span(*self.match.span("text"))

    @property
    def times(self) -> tuple[int, int]:
        return _milliseconds(self.match["start"]), _milliseconds(self.match["end"])

    @property
    def linefeed(self) -> str:
        return "\\N" if self.ass else self.match["line_end"]

    @property
    def is_spoken(self) -> bool:
        return len(self.match["text"]) <= _LONGEST and not _DRAWING.search(self.match["text"])

    def may_split(self, characters: int) -> bool:
        start, end = self.times
        return TICK * characters <= end - start and not _TIMED.search(self.match["text"])

    def renumbered(self, added: int) -> Iterator[Edit]:
        """After some cues were added before it. In WebVTT a number is a name, which stays."""
        if added and self._is_numbered():
            yield Edit(*self.match.span("number"), str(int(self.match["number"]) + added))

    def ending(self, time: int) -> Edit:
        return Edit(*self.match.span("end"), _stamp(time, self.match["end"]))

    def continued(self, at: int, start: int, end: int, added: int) -> str:
        """What ends the cue at an offset of the source, and begins one with the same tags and settings."""
        match = self.match
        head = match.start("head")
        stamps = (
            Edit(match.start(name) - head, match.end(name) - head, _stamp(time, match[name]))
            for name, time in (("start", start), ("end", end))
        )
        opened: list[re.Match[str]] = []
        for tag in _TAG.finditer(match.string, self.text.start, at):
            if tag[2] == "v" and _NEW_VOICE.search(match.string, tag.end(), at + 3):
                continue  # one voice ends where the next begins
            if not tag[1]:
                opened.append(tag)
            elif same := [each for each in opened if (each[2] or "").lower() == tag[2].lower()]:
                opened.remove(same[-1])
        closing = "".join(f"</{tag[2]}>" for tag in reversed(opened) if tag[2] not in (None, "v", "rt"))
        line_end = match["line_end"] or ("\r\n" if match.string[head - 2] == "\r" else "\n")
        number = f"{int(match['number']) + added}{line_end}" if self._is_numbered() else ""
        parting = line_end if self.ass else 2 * line_end + number
        return closing + parting + apply(match["head"], stamps) + "".join(tag[0] for tag in opened)

    def _is_numbered(self) -> bool:
        return bool(self.match["number"]) and "WEBVTT" not in self.match.string[:20]


def recognises(text: str) -> bool:
    return _OPENING.match(text) is not None


def cues(source: str) -> Iterator[Cue]:
    if events := _ASS_EVENTS.search(source):
        # The times are the second and third fields, and the text, which may hold commas, is the last.
        commas = events[1].count(",") if events[1] else _ASS_COMMAS
        pattern = _ASS_CUE.replace("FIELDS", str(min(max(commas - 3, 0), 20)))
        return (Cue(match, True) for match in re.compile(pattern).finditer(source, events.end()))
    return (Cue(match, False) for match in _SRT_CUE.finditer(source))


def outline(source: str) -> Outline:
    found = Outline()
    done, last_end = 0, None
    for cue in cues(source):
        start, end = cue.times
        goes_on = last_end is not None and -_PAUSE // 10 <= start - last_end <= _PAUSE
        shown = _linefeed(source, *cue.text) if goes_on else "\n\n"
        found.markup.append(Markup(done, cue.text.start, shown, opens=True))
        _add_text(found, source, cue)
        done, last_end = cue.text.end, end
    found.markup.append(Markup(done, len(source), opens=True))
    return found


def keeps_apart(line: str, following: str) -> bool:
    """Whether a linefeed in a cue means something: another speaker, a translation, or vertical writing."""
    answered = speaker_end(following) > 0 or line[-1] + following[0] == "」「"
    return answered or is_foreign(line) or is_foreign(following) or len(line) == len(following) == 1


def speaker_end(line: str) -> int:
    """Where a speaker's dash or name ends, or 0."""
    return speaker.end() if (speaker := _SPEAKER.match(line)) else 0


def is_foreign(line: str) -> bool:
    """Kanji alone are Chinese only if Japanese has no use for one of them."""
    if is_japanese(line):
        return False
    letters = filter(str.isalpha, line)
    return not may_be_japanese(line) or any(
        it in _CHINESE or not it.encode("cp932", "ignore") for it in letters
    )


def _add_text(found: Outline, source: str, cue: Cue) -> None:
    found.closed += (whole for whole, _ in ruby.find(source, *cue.text))
    voice, linefeed = None, None
    for sign in _SIGN.finditer(source, *cue.text):
        if sign["line"]:
            linefeed = Span(*sign.span())
        elif _VOICE.fullmatch(sign[0]):
            if sign[0] != voice and linefeed and linefeed.end == sign.start():
                found.unbroken.append(linefeed)  # where no line may end, one that does is left as it is
            voice = sign[0]
        if sign["ruby"]:
            found.add_unit(Span(*sign.span()), Span(*sign.span("base")))
        elif sign["entity"]:
            found.markup.append(Markup(*sign.span(), html.unescape(sign[0]).replace("\n", " ")))
        elif sign["line"]:
            found.markup.append(Markup(*sign.span(), _linefeed(source, sign.end(), cue.text.end)))
        elif sign["space"]:
            found.markup.append(Markup(*sign.span(), " "))
        else:
            # A line's last mark goes inside its tags, to have the colour of its words.
            last = _LINE_ENDS.match(source, sign.end(), min(sign.end() + 100, cue.text.end))
            found.markup.append(Markup(*sign.span(), opens=not sign["closing"] or last is not None))


def _linefeed(source: str, start: int, end: int) -> str:
    """What is shown before the line that starts at an offset."""
    return "\n\n" if _NEW_SPEAKER.match(source, start, min(start + 200, end)) else "\n"


def _milliseconds(stamp: str) -> int:
    clock, fraction = _clock_and_fraction(stamp)
    seconds = sum(int(part) * 60**power for power, part in enumerate(reversed(clock.split(":"))))
    return 1000 * seconds + int(fraction[1:].ljust(3, "0"))


def _stamp(time: int, model: str) -> str:
    """A time, written like another."""
    clock, fraction = _clock_and_fraction(model)
    hours, minutes, seconds = time // 3_600_000, time // 60_000 % 60, time // 1000 % 60
    written = f"{minutes:02}:{seconds:02}{fraction[:1]}{f'{time % 1000:03}'[: max(len(fraction) - 1, 0)]}"
    return f"{hours:0{clock.index(':')}}:{written}" if hours or clock.count(":") == 2 else written


def _clock_and_fraction(stamp: str) -> tuple[str, str]:
    """01:02:03,450 is 01:02:03 and ,450."""
    clock = ":".join(re.split("[,.]", stamp)[0].split(":")[:3])
    return clock, stamp[len(clock) :]
