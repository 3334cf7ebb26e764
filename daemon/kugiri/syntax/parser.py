"""From a passage's text to its sentences, bunsetsu and dependencies."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Self

import numpy as np

from kugiri.models import weights
from kugiri.syntax.bunsetsu import boundaries, grouped
from kugiri.syntax.dependencies import arc_odds, heads
from kugiri.syntax.encoder import BUNSETSU, END, TARGETS, Encoder, Encoding
from kugiri.syntax.maxent import MaxEnt
from kugiri.syntax.sentences import ends_line, learned_ends
from kugiri.syntax.tokens import Token, Tokenizer
from kugiri.syntax.units import Parse, Sentence
from kugiri.text.scripts import may_be_japanese
from kugiri.text.spans import Span

FILE = "parser.json"


@dataclass(frozen=True, slots=True)
class ParserWeights:
    bunsetsu: MaxEnt
    dependencies: MaxEnt


@dataclass(frozen=True, slots=True)
class Parser:
    tokenizer: Tokenizer
    encoder: Encoder | None  # the formatting paper's method has none
    models: ParserWeights

    @classmethod
    def load(cls, folder: Path, encoder: Encoder | None) -> Self:
        return cls(Tokenizer(), encoder, weights.read(folder / FILE, ParserWeights))

    def encode(self, passages: Sequence[Sequence[Token]]) -> list[Encoding]:
        if self.encoder:
            return self.encoder.encode(passages)
        return [Encoding(np.zeros((len(tokens), len(TARGETS)), np.float32), None) for tokens in passages]

    def parse(self, passages: Sequence[tuple[str, Sequence[Span]]]) -> list[Parse]:
        """Takes each passage's text, and the spans inside which no sentence ends."""
        tokenized = [
            tuple(self.tokenizer.tokenize(text) if may_be_japanese(text) else ()) for text, _ in passages
        ]
        encodings = iter(self.encode([tokens for tokens in tokenized if tokens]))
        return [
            self._parse(text, runs, tokens, next(encodings)) if tokens else Parse((), ())
            for (text, runs), tokens in zip(passages, tokenized, strict=True)
        ]

    def _parse(self, text: str, runs: Sequence[Span], tokens: tuple[Token, ...], encoding: Encoding) -> Parse:
        end_logits = encoding.gaps[:, END].tolist()
        sentences: list[Sentence] = []
        unwrapped: list[Sentence] = []
        first = 0
        for last in learned_ends(text, tokens, end_logits, runs):
            unwrapped.append(self.sentence(tokens, encoding, first, last + 1))
            lines = [
                index + 1
                for index in (range(first, last) if "\n" in text else ())
                if ends_line(text, tokens, index, end_logits[index])
            ]
            if lines:
                edges = zip([first, *lines], [*lines, last + 1], strict=True)
                sentences += (self.sentence(tokens, encoding, start, end) for start, end in edges)
            else:
                sentences.append(unwrapped[-1])
            first = last + 1
        return Parse(tuple(sentences), tuple(unwrapped))

    def sentence(self, passage: tuple[Token, ...], encoding: Encoding, start: int, end: int) -> Sentence:
        tokens, logits = passage[start:end], encoding.gaps[start:end]
        last_tokens = boundaries(tokens, logits[:, BUNSETSU].tolist(), self.models.bunsetsu)
        bunsetsu = grouped(tokens, last_tokens)
        odds = None
        if encoding.arcs is not None and len(bunsetsu) > 2:
            odds = arc_odds(encoding.arcs[start:end, start:end], last_tokens)
        return Sentence(tokens, bunsetsu, heads(bunsetsu, odds, self.models.dependencies), logits)
