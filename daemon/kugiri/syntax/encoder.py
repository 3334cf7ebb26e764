"""The encoder: a small BiLSTM that reads a passage's tokens, and gives named logits for each gap."""

import unicodedata
from array import array
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path

import numpy as np
import onnxruntime
from msgspec import Struct
from numpy.typing import NDArray

from kugiri.models import weights
from kugiri.options import Style
from kugiri.syntax.tokens import WORDS_KEPT, Token, Word
from kugiri.text.scripts import script

NETWORK = "encoder.onnx"
NAMES = "encoder.json"
THRESHOLDS = "thresholds.json"
UNKNOWN, SPACED = 0, 1


class Names(Struct, frozen=True):
    """What the network's inputs and outputs stand for."""

    vocabulary: dict[str, int]
    outputs: list[str]


class Thresholds(Struct, frozen=True):
    """The logits at which decisions turn. They belong to one network, and are fitted with it."""

    commas: dict[Style, float]  # from this, the style's own output asks for a comma
    needed: float  # from this, `needed` asks for one in a post;
    pause: float  # and under this, `pause` forbids one there
    joint: float  # from this, `joint` lets a long sentence break though no width asks for it
    candidate: float  # under this, `linefeed` rules out a break inside a bunsetsu
    end: float  # from this, `end` ends a sentence;
    sure_end: float  # from this, it forbids a comma, and starts a new line though no width asks for it;
    line_end: float  # and from this, it ends a sentence where the author has started a new line
    no_end: float  # under this, two lines surely hold one sentence
    misplaced: float  # under this `plausibility`, no writer would put a comma


class Logits(Struct, frozen=True, gc=False):
    """The encoder's outputs by name, for the gap after each of some tokens."""

    table: NDArray[np.float32]  # [token, output]
    columns: dict[str, int]
    thresholds: Thresholds

    def __getitem__(self, name: str) -> list[float]:
        logits: list[float] = self.table[:, self.columns[name]].tolist()
        return logits

    def at(self, name: str, gap: int) -> float:
        return self.table.item(gap, self.columns[name])

    def over(self, name: str, threshold: float) -> list[int]:
        """The gaps between the tokens where an output passes a threshold."""
        return [gap for gap, logit in enumerate(self[name][:-1]) if logit > threshold]

    def between(self, start: int, end: int) -> "Logits":
        return Logits(self.table[start:end], self.columns, self.thresholds)


class Encoding(Struct, frozen=True):
    logits: Logits
    arcs: NDArray[np.float32]  # [i, j]: the bunsetsu that ends in token i depends on that of token j


def word_features(word: Word) -> tuple[str, ...]:
    """The vocabulary entries whose vectors add up to a word's. Characters speak for slang and rare words."""
    surface = unicodedata.normalize("NFKC", word.surface).lower()
    first, last = script(surface[0]), script(surface[-1])
    if first == last == "emoji":
        surface = "☺"
    return (
        f"word {surface}",
        f"tag {word.tag} {word.usage} {word.form}",
        f"first {surface[0]}",
        f"last {surface[-1]}",
        f"shape {first} {last} {min(len(surface), 6)} {word.origin}",
        f"opening {surface[:-1][:2]}",
        f"closing {surface[1:][-2:]}",
    )


def session(network: Path) -> onnxruntime.InferenceSession:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = options.inter_op_num_threads = 1
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    options.enable_cpu_mem_arena = options.enable_mem_pattern = False  # no two inputs have one length
    onnxruntime.disable_telemetry_events()  # Windows' own; kugiri/__init__.py stops the rest
    return onnxruntime.InferenceSession(network, options, providers=["CPUExecutionProvider"])


class Encoder:
    def __init__(self, folder: Path) -> None:
        names = weights.read(folder / NAMES, Names)  # this also checks the network's digest
        self._columns = {name: column for column, name in enumerate(names.outputs)}
        self.thresholds = weights.read(folder / THRESHOLDS, Thresholds)

        @lru_cache(maxsize=WORDS_KEPT)
        def ids(word: Word, spaced: bool) -> bytes:
            known = [names.vocabulary.get(feature, UNKNOWN) for feature in word_features(word)]
            return array("q", [*known, SPACED if spaced else UNKNOWN]).tobytes()

        self._ids = ids
        self._session = session(folder / NETWORK)

    def encode(self, tokens: Sequence[Token]) -> Encoding:
        ids = np.frombuffer(b"".join([self._ids(it.word, it.spaced) for it in tokens]), np.int64)
        gaps, arcs = self._session.run(["gaps", "arcs"], {"ids": ids.reshape(len(tokens), 1, -1)})
        return Encoding(Logits(gaps[:, 0], self._columns, self.thresholds), arcs[0])
