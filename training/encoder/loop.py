"""What training the teacher and training the encoder share."""

import os
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import Any, TypeVar

import torch
from torch import Tensor, nn
from torch.nn.functional import binary_cross_entropy_with_logits

from training.encoder.examples import UNLABELLED

T = TypeVar("T")


def gap_loss(logits: Tensor, labels: Tensor) -> Tensor:
    return binary_cross_entropy_with_logits(logits, labels, labels != UNLABELLED, reduction="sum")


def run(
    network: nn.Module,
    optimizers: Sequence[torch.optim.Optimizer],
    rounds: int,
    batches: Callable[[int], Sequence[T]],
    loss: Callable[[T], Tensor],
    checkpoint: Path,
) -> None:
    """Trains in rounds that each end with a checkpoint, and takes up where the last one leaves off."""
    # oneDNN would keep gigabytes of kernels, one for each shape of batch.
    os.environ.setdefault("ONEDNN_PRIMITIVE_CACHE_CAPACITY", "256")
    torch.set_flush_denormal(True)
    parts: Iterable[Any] = (network, *optimizers)
    done = 0
    if checkpoint.exists():
        done, states = torch.load(checkpoint)
        for part, state in zip(parts, states, strict=False):
            part.load_state_dict(state)
    clipped = [parameter for group in optimizers[0].param_groups for parameter in group["params"]]
    network.train()
    for number in range(done, rounds):
        torch.manual_seed(number)
        total, found = 0.0, batches(number)
        for step, batch in enumerate(found):
            progress = (number + step / len(found)) / rounds
            value = loss(batch)
            value.backward()
            total += value.item()
            torch.nn.utils.clip_grad_norm_(clipped, 0.5, foreach=True)
            for optimizer in optimizers:
                pace = min(progress * 50, 1, 2 * (1 - progress))
                optimizer.param_groups[0]["lr"] = optimizer.defaults["lr"] * pace
                optimizer.step()
                optimizer.zero_grad()
        torch.save((number + 1, [part.state_dict() for part in parts]), checkpoint.with_suffix(".partial"))
        checkpoint.with_suffix(".partial").replace(checkpoint)
        print(f"{checkpoint.stem}: round {number + 1} of {rounds}, loss {total / len(found):.4f}", flush=True)
    network.eval()
