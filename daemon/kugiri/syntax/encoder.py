"""The context encoder: a small BiLSTM that reads a passage's tokens and gives logits for each gap."""

import unicodedata
from array import array
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import lru_cache
from itertools import accumulate
from pathlib import Path

import numpy as np
import onnxruntime
from msgspec import Struct
from numpy.typing import NDArray

from kugiri.models import weights
from kugiri.syntax.tokens import WORDS_KEPT, Token, Word
from kugiri.text.scripts import script

NETWORK = "encoder.onnx"
VOCABULARY = "vocabulary.json"
# What the network predicts of the gap after each token. Commas have a target for each kind of writing.
TARGETS = ("bunsetsu", "end", "speech", "article", "post", "other", "linefeed")
BUNSETSU, END, LINEFEED = map(TARGETS.index, ("bunsetsu", "end", "linefeed"))
UNKNOWN, SPACED = 0, 1
_WORTH_A_THREAD = 15  # tokens


class Encoding(Struct, frozen=True):
    gaps: NDArray[np.float32]  # [token, target]: a logit for the gap after the token
    arcs: NDArray[np.float32] | None  # [i, j]: the bunsetsu that ends in token i depends on that of token j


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
    )


class Encoder:
    def __init__(self, folder: Path) -> None:
        vocabulary = weights.read(
            folder / VOCABULARY, dict[str, int]
        )  # this also checks the network's digest

        @lru_cache(maxsize=WORDS_KEPT)
        def ids(word: Word, spaced: bool) -> bytes:
            known = [vocabulary.get(feature, UNKNOWN) for feature in word_features(word)]
            return array("q", [*known, SPACED if spaced else UNKNOWN]).tobytes()

        self._ids = ids
        self._helper = ThreadPoolExecutor(1, "kugiri-encoder")
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = options.inter_op_num_threads = 1
        options.add_session_config_entry("session.intra_op.allow_spinning", "0")
        options.enable_cpu_mem_arena = options.enable_mem_pattern = False  # no two inputs have one length
        onnxruntime.disable_telemetry_events()  # Windows' own; kugiri/__init__.py stops the rest
        self._session = onnxruntime.InferenceSession(
            folder / NETWORK, options, providers=["CPUExecutionProvider"]
        )

    def encode(self, passages: Sequence[Sequence[Token]]) -> list[Encoding]:
        """A second thread takes half of several passages: onnxruntime lets go of the GIL while it runs."""
        inputs = [self._input(tokens) for tokens in passages]
        lengths = list(accumulate(map(len, passages), initial=0))
        half = min(range(len(lengths)), key=lambda at: abs(2 * lengths[at] - lengths[-1]))
        if min(lengths[half], lengths[-1] - lengths[half]) < _WORTH_A_THREAD:
            return self._run(inputs)
        others = self._helper.submit(self._run, inputs[half:])
        return self._run(inputs[:half]) + others.result()

    def _input(self, tokens: Sequence[Token]) -> NDArray[np.int64]:
        ids = b"".join([self._ids(token.word, token.spaced) for token in tokens])
        return np.frombuffer(ids, np.int64).reshape(len(tokens), 1, -1)

    def _run(self, inputs: list[NDArray[np.int64]]) -> list[Encoding]:
        outputs = [self._session.run(["gaps", "arcs"], {"ids": ids}) for ids in inputs]
        return [Encoding(gaps[:, 0], arcs[0]) for gaps, arcs in outputs]
