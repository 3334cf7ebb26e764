"""Training the encoder, in rounds that each end with a checkpoint."""

import json
import os
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import torch
from numpy.typing import NDArray
from rich.progress import track
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits, cross_entropy

from kugiri.models import weights
from kugiri.syntax.encoder import BUNSETSU, END, NETWORK, VOCABULARY
from training.encoder.examples import SOURCES, UNLABELLED, prepare
from training.encoder.network import Network, export

_ROUNDS = 20
_BATCH = 2560  # tokens
_RATE = 0.003

Batch = tuple[Tensor, Tensor, Tensor]  # ids, labels, and the target of each example's marks


class _Examples:
    def __init__(self, path: Path) -> None:
        with np.load(path) as file:
            self.ids, self.labels = file["ids"], file["labels"]
            self.first, self.length, self.source, self.target = file["examples"].T

    def grouped(self, chosen: NDArray[np.int64]) -> Iterator[NDArray[np.int64]]:
        for length in np.unique(self.length[chosen]):
            alike = chosen[self.length[chosen] == length]
            yield from np.array_split(alike, -(-len(alike) * length // _BATCH))

    def of_round(self, number: int) -> list[NDArray[np.int64]]:
        """Each example comes up at even intervals, as often in all as its source's `passes`."""
        phase = np.random.default_rng(0).random(len(self.source))
        lateness = 2 * (number >= _ROUNDS // 2)
        pace = np.array([each.passes / _ROUNDS * (lateness if each.late else 1) for each in SOURCES])[
            self.source
        ]
        times = (np.floor(phase + pace * (number + 1)) - np.floor(phase + pace * number)).astype(int)
        chance = np.random.default_rng(number)
        groups = list(self.grouped(chance.permutation(np.repeat(np.arange(len(times)), times))))
        return [groups[index] for index in chance.permutation(len(groups))]

    def batch(self, group: NDArray[np.int64]) -> Batch:
        tokens = np.arange(self.length[group[0]])[:, None] + self.first[group]
        ids, labels, target = self.ids[tokens], self.labels[tokens], self.target[group]
        return torch.tensor(ids).long(), torch.tensor(labels).long(), torch.tensor(target).long()


def _losses(network: Network, batch: Batch) -> Tensor:
    """Summed losses for bunsetsu, sentence ends, marks and heads."""
    ids, labels, target = batch
    treed = labels[0, :, 0] != UNLABELLED
    with torch.autocast("cpu", torch.bfloat16):
        states = network.read(ids)
        gaps = network.gaps(states).float()
    marks = gaps[:, torch.arange(len(target)), target]
    logits = torch.stack([gaps[..., BUNSETSU], gaps[..., END], marks], -1)
    wanted = labels[:-1, :, :3].float()
    gap_losses = binary_cross_entropy_with_logits(logits[:-1], wanted, wanted != UNLABELLED, reduction="none")

    closes, heads = labels[:, treed, 0].T == 1, labels[:, treed, 3].T
    possible = closes[:, None, :] & torch.ones(len(ids), len(ids), dtype=torch.bool).triu(1)
    arcs = network.arcs(states[:, treed].float()).masked_fill(~possible, -1e4)
    head_loss = cross_entropy(arcs[heads >= 0], heads[heads >= 0], reduction="sum")
    return torch.cat([gap_losses.sum((0, 1)), head_loss[None]])


def _report(network: Network, dev: _Examples) -> str:
    """Losses per 100 tokens on a sample of each source's dev split, to watch for overfitting."""
    network.eval()
    parts = []
    for number, source in enumerate(SOURCES):
        chosen = np.flatnonzero(dev.source == number)
        chosen = chosen[:: len(chosen) // 500 + 1]
        total = torch.stack([_losses(network, dev.batch(group)) for group in dev.grouped(chosen)]).sum(0)
        losses = (f"{100 * loss / dev.length[chosen].sum():.2f}" for loss in total.tolist() if loss)
        parts.append(f"{Path(source.name).name} {'/'.join(losses)}")
    return ", ".join(parts)


def train(corpora: Path, work: Path, models: Path) -> None:
    """Takes up where the files in `work` leave off."""
    listing, checkpoint = work / VOCABULARY, work / "encoder.pt"
    if not listing.exists():
        listing.write_text(json.dumps(prepare(corpora, work)))
    vocabulary = json.loads(listing.read_text())
    examples, dev = _Examples(work / "train.npz"), _Examples(work / "dev.npz")

    # oneDNN would keep gigabytes of kernels, one for each shape of batch.
    os.environ.setdefault("ONEDNN_PRIMITIVE_CACHE_CAPACITY", "256")
    torch.set_flush_denormal(True)
    torch.manual_seed(0)
    network = Network(len(vocabulary))
    optimizer = torch.optim.AdamW(network.parameters(), _RATE, (0.9, 0.99), weight_decay=0.05, fused=True)
    done = 0
    if checkpoint.exists():
        done, network_state, optimizer_state = torch.load(checkpoint)
        network.load_state_dict(network_state)
        optimizer.load_state_dict(optimizer_state)
    for number in range(done, _ROUNDS):
        torch.manual_seed(number)
        network.train()
        groups = examples.of_round(number)
        for step, group in enumerate(track(groups, f"Encoder, round {number + 1} of {_ROUNDS}")):
            progress = (number + step / len(groups)) / _ROUNDS
            optimizer.param_groups[0]["lr"] = _RATE * min(progress * 200, 1 - progress)
            torch.autograd.backward(_losses(network, examples.batch(group)).sum() / _BATCH)
            torch.nn.utils.clip_grad_norm_(network.parameters(), 0.5, foreach=True)
            optimizer.step()
            optimizer.zero_grad()
        torch.save((number + 1, network.state_dict(), optimizer.state_dict()), work / "partial.pt")
        (work / "partial.pt").replace(checkpoint)
        with torch.no_grad():
            print(_report(network, dev), flush=True)
    export(network, models / NETWORK)
    weights.write(models / VOCABULARY, vocabulary, fitted_on=(NETWORK,))
