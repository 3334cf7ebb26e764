"""The sentences of a passage. Posts often end them with nothing, an emoji or 笑, and the encoder finds those."""

import re
from collections.abc import Sequence

from kugiri.syntax.tokens import Token, Word
from kugiri.text.kinsoku import CLOSING, OPENING, may_break
from kugiri.text.marks import COMMAS
from kugiri.text.spans import Span, inside

ENDING = 0.0  # the encoder's logit from which a gap ends a sentence
END_AT_LINEFEED = -2.5  # the same where the author has started a new line
_BRACKETED = re.compile(f"[{re.escape(OPENING)}][^{re.escape(OPENING + CLOSING)}]*[{re.escape(CLOSING)}]")


def leans_left(word: Word) -> bool:
    return word.pos in ("助詞", "助動詞", "接尾辞")


def is_thing(word: Word) -> bool:
    """A noun that needs a particle to go on, unlike 今日 or 三回."""
    return (word.pos == "名詞" or word.subpos == "名詞的") and word.usage not in (
        "副詞可能",
        "助数詞可能",
        "助数詞",
    )


def learned_ends(
    text: str, tokens: Sequence[Token], logits: Sequence[float], runs: Sequence[Span]
) -> list[int]:
    """The index of each sentence's last token."""
    likely = [index for index in range(len(tokens) - 1) if logits[index] > ENDING]
    closed = (runs, [Span(*match.span()) for match in _BRACKETED.finditer(text)]) if likely else ()
    found = []
    for index in likely:
        end, start = tokens[index].end, tokens[index + 1].start
        if (
            may_break(text, end, start)
            and not any(comma in text[end:start] for comma in COMMAS)
            and not any(inside(spans, start) for spans in closed)
        ):
            found.append(index)
    return [*found, len(tokens) - 1]


def ends_line(text: str, left: Token, right: Token, logit: float) -> bool:
    """Whether the author's linefeed in this gap closes a title, an item or a sentence with no full stop."""
    between = text[left.end : right.start]
    if "\n" not in between or any(comma in between for comma in COMMAS):
        return False
    return logit > END_AT_LINEFEED or (
        not leans_left(right.word) and (is_thing(left.word) or left.word.pos in ("補助記号", "記号"))
    )
