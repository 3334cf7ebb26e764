"""Cutting a draft that is over its network's limit into the fewest posts that fit, at the best breaks."""

import re
from collections import deque
from collections.abc import Iterator, Mapping
from itertools import pairwise
from operator import add, sub

from kugiri.analysis import Span
from kugiri.formatting.constraints import allows_linefeed
from kugiri.formatting.draft import Draft
from kugiri.formatting.features import Features
from kugiri.formatting.revision import Revision
from kugiri.options import Network
from kugiri.steps import Steps, aside
from kugiri.syntax.clauses import MAJOR
from kugiri.syntax.doc import Doc
from kugiri.text import networks
from kugiri.text.atoms import GRAPHEME
from kugiri.text.kinsoku import may_break
from kugiri.text.links import links
from kugiri.text.marks import MARKS
from kugiri.text.passages import Passage
from kugiri.text.spans import inside

# What a cut costs, by what it follows. A post is saved by cutting at any pause, but not within a phrase.
_PARAGRAPH, _LINE, _SENTENCE, _CLAUSE, _PAUSE, _POST = 0, 1, 2, 16, 24, 10**6
_BUNSETSU, _MODIFIER, _INSIDE_A_WORD = 2 * _POST, 3 * _POST, 100 * _POST
_LONGEST_WHOLE = 100  # a link or a Latin word that is longer may have to be cut
_LONGEST_UNCUT = 40  # characters: in a longer stretch with no break, any character may start a post
_LINEFEED = re.compile(r"\r?\n")
_AFTER_A_STOP = re.compile(r"(?<=[。！？])|(?<=[a-z][.!?]\s)[A-Z]")


def _cuts(passage: Passage, doc: Doc) -> Iterator[tuple[int, int]]:
    """The offsets in the draft at which a post might start, in a passage and after it, each with its cost."""
    text = doc.text
    found = {}
    for sentence in doc.sentences:
        found[sentence.start] = _SENTENCE
        last_tokens = Features(sentence).last_tokens
        for number, (left, right) in enumerate(pairwise(sentence.bunsetsu)):
            paused = left.end < right.start or sentence.logits.at("speech", last_tokens[number]) > 0
            if allows_linefeed(doc, left.end, right.start):
                cost = _MODIFIER if sentence.heads[number] == number + 1 else _BUNSETSU
                cost = _PAUSE if paused else cost
                found[right.start] = _CLAUSE if left.clause in MAJOR else cost
    found.pop(doc.sentences[0].start if doc.sentences else 0, None)  # the passage before has that one
    whole = [span for span in doc.closed if span.end - span.start <= _LONGEST_WHOLE]
    for start, end in pairwise([0, *sorted(found), len(text)]):
        for cluster in GRAPHEME.finditer(text, start, end) if end - start > _LONGEST_UNCUT else ():
            if start < (at := cluster.start()) and not inside(whole, at):
                found[at] = _last_resort(doc, at)
    blank = text[len(text.rstrip()) :].count("\n") > 1
    found[len(text)] = _PARAGRAPH if blank else _SENTENCE if passage.whole else _MODIFIER
    for linefeed in _LINEFEED.finditer(text):
        start, at = linefeed.span()
        after_link = inside(doc.runs, start) and not inside(doc.runs, at) and at < len(text)
        if after_link or found.get(at) == _SENTENCE:
            found[at] = _LINE
    return ((passage.start + at, cost) for at, cost in found.items())


def _last_resort(doc: Doc, at: int) -> int:
    """The cost of a cut in what has no bunsetsu to cut at, such as English, or the words after a link."""
    closed, may_start = inside(doc.closed, at), may_break(doc.text, at, at)
    if may_start and _AFTER_A_STOP.match(doc.text, at):
        return _BUNSETSU if closed else _PAUSE
    if doc.text[at - 1].isspace():
        return _MODIFIER
    return _INSIDE_A_WORD * (10 if closed else 1) * (1 if may_start else 20)


def parts(draft: Draft, revision: Revision, network: Network) -> Steps[list[Span]]:
    """Each part fits with the edits inside it, and has no whitespace at either end."""
    text = revision.original
    costs = {len(text): 0}
    for passage, doc in zip(draft.passages, draft.docs, strict=True):
        costs |= {draft.prose.span(at, at).start: cost for at, cost in _cuts(passage, doc)}
        yield
    return (yield from aside(text, lambda: _cheapest(revision, costs, network)))


def _counts(text: str, start: int, end: int, network: Network) -> list[int]:
    """The most that a piece can count. On Bluesky a link after 。 is shortened only if it opens a post."""
    alone = networks.counts(text[start:end], network)
    if not (start and "://" in text[start:end]):
        return alone
    within = map(
        sub, networks.counts(text[start - 1 : end], network), networks.counts(text[start - 1], network)
    )
    return [*map(max, alone, within)]


def _cheapest(revision: Revision, costs: Mapping[int, int], network: Network) -> list[Span]:
    text, formatted = revision.original, revision.text
    pieces: list[Span] = []
    cost_after: list[int] = []
    # A network may count a link as shorter than its pieces, so any link that fits in a post stays whole.
    whole = [
        link
        for link in links(text, bare=True)
        if networks.allows(networks.counts(text[link.start : link.end], network), network)
    ]
    for start, end in pairwise([0, *sorted(at for at in costs if not inside(whole, at))]):
        if words := text[start:end].strip():
            start = text.index(words, start)
            pieces.append(Span(start, start + len(words)))
            cost_after.append(costs[end])
        elif pieces:  # a cut before whitespace is the same as one after it
            cost_after[-1] = min(cost_after[-1], costs[end])
    # Where each piece starts and ends in the formatted text, and the network's counts up to there.
    edges: list[int] = []
    for piece in pieces:
        start, end = revision.within(piece.start, piece.end)
        added = formatted[end : revision.around(piece.end, piece.end).end]
        edges += (start, end + (added[:1] not in MARKS + ","))  # a new full stop stays with its sentence
    counts = [networks.counts("", network)]
    for start, end in pairwise(edges):
        counts.append([*map(add, counts[-1], _counts(formatted, start, end, network))])

    def fits(first: int, last: int) -> bool:
        return networks.allows(
            [b - a for a, b in zip(counts[2 * first], counts[2 * last + 1], strict=True)], network
        )

    best, firsts = [0], []  # the least cost of the pieces before each, and where each last part begins
    window: deque[int] = deque()  # the pieces at which a part that ends here might begin, the cheapest first
    for last, cost in enumerate(cost_after):
        while window and best[window[-1]] >= best[last]:
            window.pop()
        window.append(last)
        while len(window) > 1 and not fits(window[0], last):
            window.popleft()
        firsts.append(window[0])
        best.append(best[window[0]] + _POST + cost)
    found, last = [], len(pieces) - 1
    while last >= 0:
        found.append(Span(pieces[firsts[last]].start, pieces[last].end))
        last = firsts[last] - 1
    return found[::-1]
