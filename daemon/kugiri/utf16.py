"""Offsets as JavaScript and LSP count them. Everything below the service counts code points."""

import re
from bisect import bisect_left
from itertools import chain

from kugiri.protocol import Reply

ASTRAL = re.compile("[\U00010000-\U0010ffff]")


def convert(reply: Reply, text: str) -> None:
    """Turns the offsets of a reply about `text` from code points into UTF-16 code units."""
    if len(text.encode("utf-16-le", "surrogatepass")) == 2 * len(text):
        return
    astral = [match.start() for match in ASTRAL.finditer(text)]
    figures = (figure for sentence in reply.sentences for figure in sentence.figures)
    for span in chain(reply.edits, reply.sentences, figures, reply.highlights, reply.hints):
        span.start += bisect_left(astral, span.start)
        span.end += bisect_left(astral, span.end)
