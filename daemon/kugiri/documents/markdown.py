"""The structure of a Markdown text, as protection: only the prose of its paragraphs is left open."""

import re
from collections.abc import Iterator
from functools import cache
from itertools import pairwise
from typing import TYPE_CHECKING, Any

from kugiri.text.protected import Protection
from kugiri.text.spans import Span, merged

if TYPE_CHECKING:
    from markdown_it import MarkdownIt

_FRONT_MATTER = re.compile(
    r"\A\ufeff?(?:(---|\+\+\+)[ \t]*\r?\n.*?\n(?:\1|\.\.\.)[ \t]*(?![^\r\n]))?", re.DOTALL
)
_LINEFEED = re.compile(r"\r\n?|\n")
_INLINE_START = re.compile(r"[`\[<&\\]|!\[")
_MATH = re.compile(r"\$\$.+?\$\$|\$[^\s$][^$\n]*+(?<! )\$(?![0-9])", re.DOTALL)
# Beside a new mark these could begin a block, end a line with a hard break, or gain or lose emphasis.
_SIGNS = re.compile(r"(?:[#>+*=_~`<|:\\\[\] \t-]|[0-9]++[.)]?)++")
_HARMLESS = re.compile(r"[0-9]* ?[0-9]*")


def structure(text: str) -> Protection:
    """Protects all but the prose, so that the text renders with the same structure after insertions."""
    head = _FRONT_MATTER.match(text)
    body = head.end() if head else 0
    starts = [body, *(linefeed.end() for linefeed in _LINEFEED.finditer(text, body))]
    source = text.replace("\0", "\ufffd")  # as the parser reads it
    environment: dict[str, Any] = {}
    tokens = _parser().parse(source[body:], environment)
    runs, unbroken = [], []
    done = 0
    for opening, inline in pairwise(tokens):
        if opening.type != "paragraph_open" or not inline.map or not inline.content:
            continue
        # Where each character of the paragraph stands in the text, from which markers and indents part it.
        places: list[int] = []
        nested = opening.level > 0
        for number, line in enumerate(inline.content.split("\n"), inline.map[0]):
            words = line.lstrip(" \t")
            start = source.rfind(
                words, starts[number], starts[number + 1] if number + 1 < len(starts) else None
            )
            if nested or not places or start > starts[number]:
                runs.append(Span(done - 1, start + 1))
            done = start + len(words)
            places += [start] * (len(line) - len(words))
            places += range(start, done + 1)
        for start, end, edge in _inline(inline.content, environment):
            runs.append(Span(places[start] - edge, places[end] + edge))
        # A new line would lack the item's indent, or could leave a table's head, a definition or a fence.
        if nested or any(sign in inline.content for sign in ("|", "]:", "```")):
            unbroken.append(Span(places[0], done))
    runs.append(Span(done - 1, len(text) + 1))
    return Protection(merged(runs), merged(unbroken))


def _inline(paragraph: str, environment: dict[str, Any]) -> Iterator[tuple[int, int, int]]:
    """The start and end of each piece of inline syntax, and how far past them to guard."""
    from markdown_it.rules_inline import StateInline

    state = StateInline(paragraph, _parser(), environment, [])
    while found := _INLINE_START.search(paragraph, state.pos):
        state.pos = found.start()
        _parser().inline.skipToken(state)
        yield found.start(), min(state.pos, len(paragraph)), 0  # it overshoots in very deep brackets
    for math in _MATH.finditer(paragraph):
        yield *math.span(), 0
    for signs in _SIGNS.finditer(paragraph):
        if not _HARMLESS.fullmatch(signs[0]):
            yield *signs.span(), 1


@cache
def _parser() -> "MarkdownIt":
    from markdown_it import MarkdownIt

    return MarkdownIt("commonmark").enable("table").disable("inline")
