"""Praise for the lines that can be lifted out of a draft and quoted."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from kugiri.analysis import Figure
from kugiri.hints.hint import SHORTEST_SPEECH, Hint, Message, Placed
from kugiri.hints.utterance import QUOTED, Utterance
from kugiri.impressiveness.scorer import Impression
from kugiri.options import Style

_GIVE_IT_ROOM = Message(
    "心に残りそうな一文です。前後に間を置くと、いっそう引き立ちます。",
    "A quotable line. Give it room, with a pause before and after.",
)
_FIGURES = {
    "antithesis": Message(
        "対比が効いていて、言いたいことが際立っています。",
        "Antithesis: the contrast makes your point stand out.",
    ),
    "parallelism": Message(
        "同じ形を並べた対句が、心地よいリズムを生んでいます。",
        "Parallelism: the matching phrases give it rhythm.",
    ),
    "repetition": Message(
        "言葉の繰り返しが、印象を強めています。", "Repetition: the returning word drives it home."
    ),
    "simile": Message(
        "たとえ（直喩）のおかげで、情景が目に浮かびます。", "A simile: it gives people something to picture."
    ),
    "metaphor": Message(
        "「AはBだ」と一言で言い切る見立て（隠喩）が、印象に残ります。",
        "A metaphor: it says much in one image.",
    ),
    "paradox": Message("意外な逆説が、はっと考えさせます。", "A paradox: it makes people stop and think."),
    "maxim": Message("格言のような言い切りで、覚えやすい形です。", "A maxim: its shape is easy to remember."),
    "question": Message("問いかけが、相手を話に引き込みます。", "A rhetorical question: it draws people in."),
    "call": Message(
        "呼びかけが、相手の背中を押します。", "A call to action: it gives people something to do."
    ),
    "noun_ending": Message("体言止めが、余韻を残しています。", "Ending on a noun lets the line linger."),
}

# A speech was written to be remembered. Elsewhere a high score is more often luck.
_LEAST_IN_A_SPEECH, _LEAST_ELSEWHERE = 70.0, 88.0
_LENGTHS = range(7, 71)
_SENTENCES_PER_PRAISE = 6
_MOST_PRAISE = 5
# Named only where a line has no other figure, since most antitheses and parallels are these too.
_EVERYDAY = ("repetition", "maxim")


class QuotableLine(NamedTuple):
    start: int
    end: int
    score: float
    figures: tuple[Figure, ...]


def quotable_line(said: Utterance, impression: Impression) -> QuotableLine | None:
    """A line that the scorer would praise, unless most of it is someone else's words."""
    if not impression.quotable or len(said.own) not in _LENGTHS or 2 * said.own.count(QUOTED) > len(said.own):
        return None
    figures = tuple(it for it in impression.figures if it.kind not in _EVERYDAY) or impression.figures
    return QuotableLine(said.sentence.start, said.sentence.end, impression.score, figures)


def praise(lines: Sequence[QuotableLine | None], style: Style) -> Iterator[Placed]:
    """The best few lines, each followed by its figures of speech."""
    speech = style == "speech" and len(lines) >= SHORTEST_SPEECH
    least = _LEAST_IN_A_SPEECH if speech else _LEAST_ELSEWHERE
    best = [(index, it) for index, it in enumerate(lines) if it and it.score >= least]
    best.sort(key=lambda placed: -placed[1].score)
    for index, found in best[: min(_MOST_PRAISE, 1 + len(lines) // _SENTENCES_PER_PRAISE)]:
        yield index, Hint(found.start, found.end, "quotable", _GIVE_IT_ROOM, found.score, level="praise")
        for figure in found.figures:
            message = _FIGURES[figure.kind]
            yield index, Hint(figure.start, figure.end, "rhetoric", message, found.score, level="praise")
