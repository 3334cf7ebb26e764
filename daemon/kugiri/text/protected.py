"""Where a comma or linefeed would make, unmake or change an entity or markup on some network.

The edges matter as much as the inside: 今日は#タグ is no hashtag on X until a comma precedes it. A span
guards an edge by reaching one character past it, which also keeps `rewrite` from deleting a mark there.
Every search starts from a rare character, and none looks at a stretch of text more than a few times.
"""

import itertools
import re
import string
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from kugiri.steps import Steps
from kugiri.text.links import ACCENTED, LONGEST_LABEL, top_level_end
from kugiri.text.marks import MARKS
from kugiri.text.spans import Span, merged, past, within


class Protection(NamedTuple):
    """Sorted, merged spans, which may reach one past either end of the text."""

    runs: Sequence[Span] = ()  # nothing is inserted strictly inside these
    unbroken: Sequence[Span] = ()  # no linefeed is inserted strictly inside these
    entities: Sequence[Span] = ()  # hashtags, mentions and links, which are no part of a sentence's words

    def joined(self, other: "Protection") -> "Protection":
        return Protection(*(merged([*ours, *theirs]) for ours, theirs in zip(self, other, strict=True)))

    def within(self, start: int, end: int) -> "Protection":
        """What reaches into a stretch of the text, with offsets in that stretch. It can be hashed."""
        return Protection(*[within(spans, start, end) for spans in self]) if any(self) else _NONE


_NONE = Protection()


def protect(text: str, words: Sequence[Span] = ()) -> Protection:
    """Protects the entities and markup of a draft, and the `occurrences` of the writer's own words.

    The place between a space and an entity stays open, for a linefeed: no comma ever follows a space.
    """
    if not _ANY_SIGN.search(text):
        return Protection(list(words), [], [])
    found = list(_matches(text, _ENTITIES))
    signs = [
        *_guarded_entities(text, found),
        *_domains(text),
        *_markup(text),
        *_functions(text),
        *_searches(text),
    ]
    unbroken = [*_quotes(text), *_unclosed(text, signs)]
    runs = [*words, *signs]
    runs += (Span(end - 2, end) for _, end in unbroken)  # the linefeed that ends the line stays
    runs += (Span(joint.start() - 1, joint.end() + 1) for joint in _JOINT.finditer(text))
    return Protection(merged(runs), merged(unbroken), merged(_entities(text, found)))


def occurrences(text: str, words: Iterable[str]) -> Steps[list[Span]]:
    """Where the words stand, merged. It pauses now and then, since they may overlap a million times."""
    inner = bytearray(len(text) + 1)  # 1 at each offset strictly inside a word
    for word in words:
        for form in {word, unicodedata.normalize("NFC", word), unicodedata.normalize("NFD", word)}:
            size, filling = len(form), b"\1" * (len(form) - 1)
            start = text.find(form) if filling else -1
            for count in itertools.count():
                if count % 5000 == 0:
                    yield
                if start < 0:
                    break
                inner[start + 1 : start + size] = filling
                overlapping = text.rfind(form, start + 1, start + 2 * size - 1)
                start = overlapping if overlapping > 0 else text.find(form, start + size)
    return [Span(match.start() - 1, match.end()) for match in re.finditer(b"\1+", inner)]


_ANY_SIGN = re.compile("[\t -~＃＠\u3000]")
_SPACES = (" ", "\t", "\u3000")
_AFTER_SPACE = tuple(space + linefeed for space in _SPACES for linefeed in ("", "\n", "\r\n"))
_ASCII_WORD = string.ascii_letters + string.digits + "._+-"
_IN_SENTENCE = re.compile("[^。！？、」）]*")
# An entity may run to the next space. No post is longer than this, but one line of a transcript may be.
_REST = r"(?:[!-~]*+[^\s!-~]){0,300}+[!-~]*"
_NO_SPACE = re.compile(_REST)

# Marks without which two stretches of ASCII would join, perhaps as a link: example.\ncom
_JOINT = re.compile(f"[{MARKS}](?<=[#-&*-=@-~＠].)[{MARKS}]*+(?=[#-'*-~])", re.DOTALL)


def _searched_by(*rows: tuple[str, str]) -> list[tuple[str, re.Pattern[str]]]:
    """Each row is the literal sign that begins a match, and a pattern for the rest."""
    return [(sign, re.compile(re.escape(sign) + rest, re.DOTALL)) for sign, rest in rows]


# These take in the Latin word before them, and both of their edges are guarded.
_ENTITIES = _searched_by(
    ("#", r"(?<!(?<![A-Za-z0-9])[A-Za-z]#)(?!\ufe0f?\u20e3)" + _REST),  # C#で書く and #️⃣ are prose
    ("＃", _REST),
    ("@", r"(?:(?<![A-Za-z0-9]@)|(?<=(?<![A-Za-z0-9])[Rr][Tt]@))[A-Za-z0-9_]" + _REST),  # as in RT@name
    ("＠", r"[A-Za-z0-9_]" + _REST),
    ("://", _REST),
    ("$", r"[A-Za-z][A-Za-z0-9]*(?:[._][A-Za-z]+)?"),
    (":", r"[A-Za-z0-9_+-]++(?::[A-Za-z0-9_+-]++(?=:))*+:"),
    # Bluesky skips from a dotted word to the next space, and so misses the link in Node.jsの公式(nodejs.org).
    (".", r"(?<=[A-Za-z0-9]\.)[A-Za-z0-9][^\s(]{0,60}+\((?=[A-Za-z0-9]+[.:])"),
)

# Each has the number of characters by which it is widened on the left and on the right.
_MARKUP = [
    (0, 0, _searched_by(
        ("`", r"[^`´\r\n]+`"),
        ("``", r"(?<!```)[^`\r\n](?:[^`\r\n]|`(?!`))*+``"),
        ("**", r"\**+(?:.+?\*\*+)?"),
        ("~~", r"(?:[^\r\n]+?~~)?"),
        ("__", r"[^_\r\n()（）]{1,60}+__"),
        ("<", r"(?:/?[a-z]+>|https?://[^<> \t\u3000]*+>)"),
        ("\\", r"[()\[\]]"),
        ("?[", ""),
        # On Misskey a hashtag or URL swallows the sign that touches it, and the later ones pair differently.
        ("#", r"[^\s#`*]*+(?:`[^\r\n]*`|\*\*.*\*\*)"),
        ("#", r"[^\s#~]*+~~[^\r\n]*"),
        ("://", r"[^\s:~]*+~~[^\r\n]*"),
    )),
    (1, 0, _searched_by(
        ("*", r"[^\s*()（）][^*\r\n()（）]{0,40}+\*"),
        (">", r"(?:(?<![^\r\n]>)[> \t\u3000]*+.?)?"),  # at the start of a line it would be a quote
    )),
    (1, 1, _searched_by(
        ("*", r"[A-Za-z0-9 \t\u3000]++(?=\*)"),  # MFM's italics; the closing sign may open the next
        ("_", r"[A-Za-z0-9 \t\u3000]++(?=_)"),
        ("```", r"(?:(?<![^\r\n]```)[^`\r\n]*+(?!`).*?(?:[\r\n]```(?![^\r\n])|\Z)|`*)"),
    )),
]  # fmt: skip

# MFM's pairs, each with the widening that keeps a block from becoming inline or the reverse.
_PAIRS = [
    *((f"<{tag}>", f"</{tag}>", 0) for tag in ("b", "i", "s", "small", "plain")),
    ("\\(", "\\)", 0),
    ("<center>", "</center>", 1),
    ("\\[", "\\]", 1),
]
_ADDRESS = re.compile(r"@(?<=[A-Za-z0-9]@)[A-Za-z0-9_.-]+")
_LINK = re.compile(r"\[[^\]]*+(\]\([^\s)]*+\)?)?")
_BRACKET = re.compile(r"\$?\[|\]")
_SEARCH = re.compile(rf"[ \t\u3000][{MARKS}]*+\[?(?:検索|(?i:search))\]?")
_QUOTE = re.compile(r">(?<![^\r\n]>)[^\r\n]*")
_DOT = re.compile(rf"\.(?<=[A-Za-z0-9{ACCENTED}-]\.)(?=[^\W\d])")
_HOST_BACKWARDS = re.compile(r"[^\s!#-,/:-@\[-^{-~]*")
# The group is the rest of a line on which the sign is not closed.
_ONE_LINE_PAIRS = _searched_by(
    ("~~", r"(?:[^\r\n]+?~~|([^\r\n]*))"),
    ("`", r"(?:[^`´\r\n]*+`|([^`´\r\n]*+)(?=[^`´]*+`))"),
)


def _matches(text: str, searches: list[tuple[str, re.Pattern[str]]]) -> Iterator[re.Match[str]]:
    for sign, pattern in searches:
        if sign in text:
            yield from pattern.finditer(text)


def _word_start(text: str, end: int) -> int:
    before = text[max(end - LONGEST_LABEL, 0) : end]
    return end - len(before) + len(before.rstrip(_ASCII_WORD))


def _guarded(text: str, start: int, end: int) -> Span:
    return Span(start if text.endswith(_AFTER_SPACE, 0, start) else start - 1, end + 1)


def _entities(text: str, found: list[re.Match[str]]) -> Iterator[Span]:
    """Unlike its protection, an entity stops at the end of its sentence."""
    for match in found:
        if match[0].startswith(("#", "＃", "@", "＠", "://")):
            start = _word_start(text, match.start()) if match[0][0] == ":" else match.start()
            yield Span(start, past(_IN_SENTENCE, text, match.start(), match.end()))


def _guarded_entities(text: str, found: list[re.Match[str]]) -> Iterator[Span]:
    for match in found:
        yield _guarded(text, _word_start(text, match.start()), match.end())
    for address in _ADDRESS.finditer(text):
        yield Span(_word_start(text, address.start()), address.end())


def _domains(text: str) -> Iterator[Span]:
    """Domains with no scheme, and the words before them.

    X takes those words for part of the host, and links it only if the whole is short enough.
    """
    end = 0
    for match in _DOT.finditer(text):
        dot = match.start()
        if dot < end or not top_level_end(text, dot + 1) or text.endswith("@", 0, _word_start(text, dot)):
            continue
        latin_start = end + len(text[end:dot].rstrip(_ASCII_WORD))
        before = text[max(latin_start - LONGEST_LABEL, 0) : dot]
        end = past(_NO_SPACE, text, dot)
        yield _guarded(text, dot - past(_HOST_BACKWARDS, before[::-1], 0), end)


def _markup(text: str) -> Iterator[Span]:
    for left, right, searches in _MARKUP:
        for match in _matches(text, searches):
            yield Span(match.start() - left, match.end() + right)
    for opening, closing, edge in _PAIRS:
        end = 0
        while (start := text.find(opening, end)) >= 0 and (end := text.find(closing, start)) >= 0:
            yield Span(start - edge, end + len(closing) + edge)
    if "](" in text:
        yield from (Span(*link.span()) for link in _LINK.finditer(text) if link[1])


def _functions(text: str) -> Iterator[Span]:
    """MFM's $[x2 大きな文字], which may nest."""
    if "$[" not in text:
        return
    start = depth = 0
    for bracket in _BRACKET.finditer(text):
        if depth == 0 and bracket[0] != "$[":
            continue
        if depth == 0:
            start = bracket.start()
        depth += -1 if bracket[0] == "]" else 1
        yield Span(start, bracket.end())


def _searches(text: str) -> Iterator[Span]:
    """On Misskey a line that ends in a space and 検索 is a search box."""
    done = 0
    for match in _SEARCH.finditer(text):
        start, end = match.span()
        if text[end : end + 1] in ("", "\r", "\n"):
            start, done = max(text.rfind("\n", done, start), text.rfind("\r", done, start), done - 1), end
        yield Span(start, end + 1)


def _quotes(text: str) -> Iterator[Span]:
    return (Span(quote.start(), quote.end() + 1) for quote in _QUOTE.finditer(text))


def _unclosed(text: str, signs: list[Span]) -> Iterator[Span]:
    """The rest of the line after a ~~ or ` that is left open, if more signs follow.

    On Misskey what follows やった~~ is plain text until the line ends, and joining lines could close a pair.
    """
    last = max((start for start, _ in signs), default=-1)
    for match in _matches(text, _ONE_LINE_PAIRS):
        if match[1] is not None and (match[0][0] == "`" or match.start() < last):
            yield Span(match.start(), match.end() + 1)
