"""From a passage's text to its Doc."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from kugiri.models import weights
from kugiri.steps import on_two_threads
from kugiri.syntax.bunsetsu import boundaries, grouped
from kugiri.syntax.dependencies import heads
from kugiri.syntax.doc import Doc, Sentence
from kugiri.syntax.encoder import Encoder, Encoding
from kugiri.syntax.sentences import ends_line, learned_ends
from kugiri.syntax.tokens import Token, Tokenizer, outside
from kugiri.text.atoms import atoms
from kugiri.text.protected import Protection, protect
from kugiri.text.scripts import may_be_japanese
from kugiri.text.spans import Span, merged


class Parser:
    """Not thread-safe."""

    def __init__(self, models: Path = weights.SHIPPED) -> None:
        self.tokenizer = Tokenizer()
        self.encoder = Encoder(models)

    def parse(self, passages: Sequence[tuple[str, Protection]]) -> list[Doc]:
        tokenized = [
            (text, protection, tuple(self.tokenizer.tokenize(text) if may_be_japanese(text) else ()))
            for text, protection in passages
        ]
        return on_two_threads(lambda passage: _doc(*passage, self.encoder), tokenized)

    def sentence(self, text: str) -> Sentence | None:
        """A text that is known to be one sentence, if it has any word."""
        tokens = tuple(self.tokenizer.tokenize(text))
        if not tokens:
            return None
        return _sentence(tokens, self.encoder.encode(tokens), 0, len(tokens), protect(text).entities)


def _doc(text: str, protection: Protection, tokens: tuple[Token, ...], encoder: Encoder) -> Doc:
    closed = merged([*protection.runs, *atoms(text)])
    sentences: list[Sentence] = []
    unwrapped: list[Sentence] = []
    if tokens:
        encoding = encoder.encode(tokens)
        for start, end in _ranges(0, learned_ends(text, tokens, encoding.logits, closed)):
            unwrapped.append(_sentence(tokens, encoding, start, end, protection.entities))
            gaps = range(start, end - 1) if "\n" in text else ()
            if lines := [gap for gap in gaps if ends_line(text, tokens, encoding.logits, gap)]:
                parts = _ranges(start, [*lines, end - 1])
                sentences += (_sentence(tokens, encoding, *part, protection.entities) for part in parts)
            else:
                sentences.append(unwrapped[-1])
    return Doc(
        text, tuple(protection.runs), closed, tuple(protection.unbroken), tuple(sentences), tuple(unwrapped)
    )


def _ranges(start: int, last_tokens: Sequence[int]) -> Iterator[tuple[int, int]]:
    for last in last_tokens:
        yield start, last + 1
        start = last + 1


def _sentence(
    passage: tuple[Token, ...], encoding: Encoding, start: int, end: int, entities: Sequence[Span]
) -> Sentence:
    tokens, logits = passage[start:end], encoding.logits.between(start, end)
    last_tokens = boundaries(tokens, logits["bunsetsu"])
    tree = heads(encoding.arcs[start:end, start:end], last_tokens)
    return Sentence(tokens, outside(tokens, entities), grouped(tokens, last_tokens), tree, logits)
