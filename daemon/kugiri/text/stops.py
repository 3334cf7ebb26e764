"""Where a sentence ends by rule, whatever the commas and single linefeeds."""

import re
from collections.abc import Sequence

from kugiri.text.atoms import THOUGHT, atoms
from kugiri.text.kinsoku import CLOSING, ITEM, LAUGH, OPENING, may_break, trails
from kugiri.text.marks import COMMAS, has_linefeed, unmarked
from kugiri.text.spans import Span, inside, past

_LONGEST_QUOTATION = 200  # a bracket that stays open for longer no longer holds its sentences together
_STOPS = "。｡．！？!?‼⁉"
_PARTNERS = dict(zip(CLOSING, OPENING, strict=True))
_SIGN = re.compile(f"[{re.escape(_STOPS + OPENING + CLOSING)}\n\r]")
_SPACE = re.compile(r"\s*")
_NEW_BLOCK = re.compile(rf"\r?\n[^\S\r\n]*+(?:[\r\n]|{ITEM})|\r\r")
# The rest of the words that may open a sentence with と: ところで, とても, とりあえず
_STARTS_WITH_TO = (
    "ころ|ても|って[もお]|り[あわま]|にかく|に角|もかく|もあれ|もに|もだち|は[い言]え|きどき|きに|くに|うとう|なり"
    "|んでも|んかつ|んこつ|っ[くとさ]|びきり|ことん|いうわけ|いうことで|いう事で|いうか"
)
# What shows that the sentence goes on: 本当？と聞いた, モーニング娘。の曲, えっ！って, ３．５
_GOES_ON = re.compile(
    rf"\s*+(?:[{COMMAS}]|って|を|[のはにも][{COMMAS}\s]*+[一-鿿ァ-ヺ])"
    rf"|(?<![。｡])\s*+(?:と(?!{_STARTS_WITH_TO})|なんて|みたいな|的な|のよう)"
    r"|(?<=[0-9０-９Ａ-Ｚａ-ｚ]．)[0-9０-９Ａ-Ｚａ-ｚ]"
)
_AFTER_QUOTATION = re.compile(rf"\s*+[{COMMAS}ぁ-ゖ]")
# No stops: the １． of a list, and the ! of Yahoo! JAPAN
_FALSE_STOP = re.compile(r"(?:(?<![^\s])[0-9０-９]{1,2}．|[A-Za-z][!?])\Z")
_PLAIN_START = re.compile(
    "(?![笑苦爆泣汗草へくヘノ]|[っゃゅょァィゥェォッャュョぁぃぅぇぉゎヮヵヶ])[あ-んア-ン一-鿿「『]"
)


def stops(text: str, runs: Sequence[Span] = ()) -> list[int]:
    """The offsets at which a new sentence starts, in order. Its indentation is part of it."""
    found: list[int] = []
    opened: list[tuple[str, int, int]] = []  # a bracket, its offset, and how many stops came before it
    spaces_end = stop_end = 0
    for match in _SIGN.finditer(text):
        sign, at = match[0], match.start()
        if sign in "\r\n":
            if at >= spaces_end and _NEW_BLOCK.match(text, at):
                opened.clear()
                spaces_end = past(_SPACE, text, at)
                found.append(_line_start(text, at, spaces_end))
        elif (runs and inside(runs, at + 1)) or THOUGHT.match(text, at):
            continue
        elif sign in OPENING:
            opened.append((sign, at, len(found)))
        elif sign in CLOSING:
            if opened and opened[-1][0] == _PARTNERS[sign]:
                _, start, count = opened.pop()
                if len(found) > count and _is_short(text, start, at):
                    # 「もう寝なさい。」と言った goes on, but 「もう寝なさい。」母は言った does not.
                    ends = text[at - 1] in _STOPS and not _AFTER_QUOTATION.match(text, at + 1)
                    found[count:] = found[-1:] if ends and sign in "」』" else []
        elif at >= stop_end and not _FALSE_STOP.search(text, max(at - 2, 0), at + 1):
            end, stop_end = _trailing(text, at + 1, runs)
            if not _GOES_ON.match(text, end):
                found.append(_line_start(text, end, stop_end))
    return sorted({at for at in found if 0 < at < len(text)})


def _line_start(text: str, end: int, start: int) -> int:
    """Just past the last linefeed in the whitespace end..start, or else its end."""
    return max(text.rfind("\n", end, start), text.rfind("\r", end, start)) + 1 or start


def _is_short(text: str, start: int, end: int) -> bool:
    return end - start <= 3 * _LONGEST_QUOTATION and len(unmarked(text[start:end])) <= _LONGEST_QUOTATION


def _trailing(text: str, end: int, runs: Sequence[Span]) -> tuple[int, int]:
    """The end of what trails a stop, as in 。」 ！✨ ！(^^)/, and the start of the next text."""
    if _PLAIN_START.match(text, end):
        return end, end
    while True:
        start = past(_SPACE, text, end)
        if start == len(text) or has_linefeed(text[end:start]):
            return end, start
        atom_end = _atom_end(text, start)
        if text.startswith("って", start):
            return end, start
        if trails(text, start) or (atom_end > start + 1 and any(c in text[start:atom_end] for c in "(（")):
            end = max(atom_end, past(LAUGH, text, start))
        elif inside(runs, start) or not may_break(text, end, start):
            end = atom_end
        else:
            return end, start


def _atom_end(text: str, start: int) -> int:
    first = atoms(text[start : start + 32])[:1]
    return start + (first[0].end if first and first[0].start == 0 else 1)
