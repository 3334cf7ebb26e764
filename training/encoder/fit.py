"""Training the encoder, on true labels and on the teacher's."""

import json
from collections.abc import Iterator, Sequence
from functools import cache, partial
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
from numpy.typing import NDArray
from scipy.special import expit
from torch import Tensor
from torch.nn.functional import cross_entropy

from kugiri.models import weights
from kugiri.syntax.encoder import NAMES, NETWORK, Names, session
from training import thresholds
from training.encoder import arrays, loop, teacher
from training.encoder.arrays import Arrays
from training.encoder.examples import TARGETS
from training.encoder.network import PRETRAINED, Network, export
from training.encoder.restore import restored
from training.encoder.sources import SOURCES
from training.schedule import due

_ROUNDS, _EARLY = 30, 18  # the teacher's labels wait until the early rounds are over
_BATCH = 6144  # tokens
_RATE = 0.0015
_RELABELLED_PASSES = 4
_REFRESH_ROUNDS, _REFRESH_RATE = 24, 0.0006
_REFRESH_SHARE = 0.4  # of the corpora's usual passes
_KEPT = 0.25  # of the shipped weights: the mean of two networks makes fewer wrong marks than the new one
_CASUAL = ("surveys", "casual chat", "casual blogs", "forum")
_RECALLED = [TARGETS.index(name) for name in ("speech", "pause", "needed", "joint")]

Batch = tuple[NDArray[np.int32], NDArray[np.float16], NDArray[np.int16]]  # ids, labels, heads


class _Reading(NamedTuple):
    source: str
    passes: float
    rounds: range
    relabelled: bool = False


class _Data:
    def __init__(self, corpora: Path, work: Path, vocabulary: dict[str, int] | None = None) -> None:
        self._corpora, self._work = corpora, work
        self._teacher = cache(lambda: teacher.trained(corpora, work))
        self._read = cache(self._load)
        self.vocabulary = vocabulary or self._vocabulary()
        self.features = self._arrays("knbc").ids(self.vocabulary).shape[1]

    def _vocabulary(self) -> dict[str, int]:
        listing = self._work / "vocabulary.json"
        if not listing.exists():
            listing.write_text(json.dumps(arrays.vocabulary(map(self._arrays, SOURCES))))
        numbers: dict[str, int] = json.loads(listing.read_text())
        return numbers

    def _arrays(self, name: str, relabelled: bool = False) -> Arrays:
        def labelled() -> Iterator[arrays.Labelled]:
            if relabelled:
                yield from ((*each, None) for each in teacher.labels(self._teacher(), self._corpora, name))
            else:
                yield from arrays.tokenized(SOURCES[name].read(self._corpora))

        return Arrays.cached(self._work / f"{name}{' relabelled' * relabelled}.npz", labelled())

    def _load(self, name: str, relabelled: bool) -> tuple[Batch, NDArray[np.int64]]:
        found = self._arrays(name, relabelled)
        return (found.ids(self.vocabulary), found.labels, found.heads), found.lengths

    def batches(self, plan: Sequence[_Reading], number: int) -> list[Batch]:
        """Each example comes up at even intervals. A batch holds examples of one length, from any source."""
        by_length: dict[int, list[Batch]] = {}
        for name, passes, rounds, relabelled in plan:
            if not passes or number not in rounds:
                continue
            (ids, labels, heads), lengths = self._read(name, relabelled)
            pace = passes / len(rounds)
            chosen = due(len(lengths), pace * number, pace * (number + 1))
            starts = np.cumsum(lengths) - lengths
            for length in np.unique(lengths[chosen]).tolist():
                tokens = starts[chosen[lengths[chosen] == length], None] + np.arange(length)
                by_length.setdefault(length, []).append((ids[tokens], labels[tokens], heads[tokens]))
        chance = np.random.default_rng(number)
        found = []
        for length, parts in by_length.items():
            ids, labels, heads = map(np.concatenate, zip(*parts, strict=True))
            for group in np.array_split(chance.permutation(len(ids)), -(-len(ids) * length // _BATCH)):
                found.append((ids[group], labels[group], heads[group]))
        return [found[index] for index in chance.permutation(len(found))]


def _loss(network: Network, batch: Batch) -> Tensor:
    ids, labels, heads = (
        torch.tensor(batch[0]).long(),
        torch.tensor(batch[1]).float(),
        torch.tensor(batch[2]).long(),
    )
    with torch.autocast("cpu", torch.bfloat16):
        states = network.read(ids.transpose(0, 1))
        gaps = network.gaps(states).float().transpose(0, 1)
    treed = (heads >= 0).any(1)
    closes, heads = labels[treed, :, TARGETS.index("bunsetsu")] == 1, heads[treed]
    possible = closes[:, None, :] & torch.ones(len(states), len(states), dtype=torch.bool).triu(1)
    arcs = network.arcs(states[:, treed].float()).masked_fill(~possible, -1e4)
    head_loss = cross_entropy(arcs[heads >= 0], heads[heads >= 0], reduction="sum")
    return (loop.gap_loss(gaps, labels) + head_loss) / _BATCH


def _fit(network: Network, data: _Data, plan: Sequence[_Reading], rate: float, checkpoint: Path) -> None:
    rest = dict(network.named_parameters())
    matrices = [rest.pop(name) for name in [*rest] if ".weight_" in name or name == "sides.weight"]
    embedding = rest.pop("embedding.weight")
    optimizers = [
        torch.optim.AdamW(rest.values(), rate, (0.9, 0.99), weight_decay=0.05, fused=True),
        torch.optim.Muon(matrices, rate, weight_decay=0.05, adjust_lr_fn="match_rms_adamw"),
        torch.optim.SparseAdam([embedding], 2 * rate, (0.9, 0.99)),
    ]
    rounds = max(reading.rounds.stop for reading in plan)
    loop.run(network, optimizers, rounds, partial(data.batches, plan), partial(_loss, network), checkpoint)


def _write(network: Network, data: _Data, models: Path) -> None:
    export(network, data.features, models / NETWORK)
    weights.write(models / NAMES, Names(data.vocabulary, [*TARGETS]), fitted_on=(NETWORK,))
    thresholds.write(models, thresholds.START)


def train(corpora: Path, work: Path, models: Path) -> None:
    """Takes up where the files in `work` leave off."""
    data = _Data(corpora, work)
    torch.manual_seed(0)
    network = Network(len(data.vocabulary))
    checkpoint = work / "encoder.pt"
    if not checkpoint.exists():
        words = {number: name[5:] for name, number in data.vocabulary.items() if name.startswith("word ")}
        network.pretrained[[*words]] = teacher.word_vectors([*words.values()], PRETRAINED)
    plan = [_Reading(name, source.passes, range(_ROUNDS)) for name, source in SOURCES.items()]
    plan += [
        _Reading(name, _RELABELLED_PASSES, range(_EARLY, _ROUNDS), relabelled=True)
        for name, source in SOURCES.items()
        if source.relabelled
    ]
    _fit(network, data, plan, _RATE, checkpoint)
    _write(network, data, models)


class _Recalling(_Data):
    """In casual text the shipped encoder stands in for the teacher, whose lessons would be forgotten."""

    def _load(self, name: str, relabelled: bool) -> tuple[Batch, NDArray[np.int64]]:
        (ids, labels, heads), lengths = super()._load(name, relabelled)
        if name in _CASUAL:
            shipped = session(weights.SHIPPED / NETWORK)
            examples = np.split(ids[:, None].astype(np.int64), lengths.cumsum()[:-1])
            logits = np.concatenate([shipped.run(["gaps"], {"ids": each})[0][:, 0] for each in examples])
            labels[:, _RECALLED] = expit(logits[:, _RECALLED])
        return (ids, labels, heads), lengths


def refresh(corpora: Path, work: Path, models: Path) -> None:
    """Teaches the shipped encoder our own labels as they are now, with no teacher and no new words."""
    data = _Recalling(corpora, work, weights.read(weights.SHIPPED / NAMES, Names).vocabulary)
    network = restored(weights.SHIPPED / NETWORK)
    passes = {name: it.passes * (1 if it.own else _REFRESH_SHARE) for name, it in SOURCES.items()}
    passes["forum"] = _RELABELLED_PASSES
    plan = [_Reading(name, count, range(_REFRESH_ROUNDS)) for name, count in passes.items()]
    _fit(network, data, plan, _REFRESH_RATE, work / "refreshed.pt")
    for name, shipped in restored(weights.SHIPPED / NETWORK).state_dict().items():
        network.state_dict()[name].lerp_(shipped, _KEPT)
    _write(network, data, models)
