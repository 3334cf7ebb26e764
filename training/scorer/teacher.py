"""The teacher: a multilingual MiniLM, fine-tuned on the examples. It is too slow to ship."""

import random
import re
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn
from torch.nn.functional import binary_cross_entropy_with_logits, softplus
from transformers import AutoModel, AutoTokenizer

from kugiri.impressiveness.network import OUTPUTS
from training.encoder import loop
from training.schedule import due
from training.scorer.examples import Example

MODEL = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
_FROZEN = 3  # of its 12 layers
_ROUNDS = 4
_BATCH = 560  # subwords
_LONGEST = 56
_RATE = 1e-4
# How often it reads an example of each origin, on average.
_PASSES = {
    "pairs": 1.5, "traps": 2, "figures": 2.5, "graded": 1.3, "graded sayings": 2.5, "quotations": 2,
    "parts": 0.5, "proverbs": 0.4, "sayings": 1, "musings": 1, "posts": 0.1, "decoys": 0.4, "judged": 0.6,
    "blog": 0.7, "knbc": 0.7, "gsd": 0.4,
}  # fmt: skip
_ORDINARY_PASSES = 0.15


def bare(text: str) -> str:
    """Without the punctuation that the student will not see."""
    return re.sub(r"[\W_]+", "", text)


class Teacher(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.subwords = AutoTokenizer.from_pretrained(MODEL)
        self.body = AutoModel.from_pretrained(
            MODEL, add_pooling_layer=False, attention_probs_dropout_prob=0.0, hidden_dropout_prob=0.0
        )
        for part in self.body.embeddings, self.body.encoder.layer[:_FROZEN]:
            part.requires_grad_(False)
        self.head = nn.Linear(2 * self.body.config.hidden_size, len(OUTPUTS) + 1)  # the last: is it a saying?
        nn.init.constant_(self.head.bias[2:], -3.0)

    def ids(self, texts: Sequence[str]) -> list[list[int]]:
        found: list[list[int]] = self.subwords(
            [*map(bare, texts)], truncation=True, max_length=_LONGEST
        ).input_ids
        return found

    def pooled(self, batch: Sequence[list[int]]) -> Tensor:
        """The mean and the maximum of each sentence's states."""
        pad = self.subwords.pad_token_id
        ids = nn.utils.rnn.pad_sequence([torch.tensor(each) for each in batch], True, pad)
        with torch.autocast("cpu", torch.bfloat16):
            states = self.body(ids, attention_mask=ids != pad).last_hidden_state.float()
        real = (ids != pad)[..., None]
        return torch.cat([(states * real).sum(1) / real.sum(1), states.masked_fill(~real, -9).amax(1)], -1)

    def read(self, texts: Sequence[str]) -> NDArray[np.float32]:
        """`pooled`, for any number of texts."""
        ids = self.ids(texts)
        found = np.empty((len(texts), self.head.in_features), np.float32)
        self.body.bfloat16()
        with torch.inference_mode():
            for batch in batched([len(each) for each in ids], 2 * _BATCH):
                found[batch] = self.pooled([ids[at] for at in batch]).numpy()
        return found

    def logits(self, texts: Sequence[str]) -> NDArray[np.float32]:
        return np.asarray(self.head(torch.from_numpy(self.read(texts))).detach())


def batched(lengths: Sequence[int], size: int) -> Iterator[list[int]]:
    """Indices of like length, about `size` tokens at a time."""
    batch: list[int] = []
    for at in sorted(range(len(lengths)), key=lengths.__getitem__):
        batch.append(at)
        if len(batch) * lengths[at] >= size:
            yield batch
            batch = []
    if batch:
        yield batch


def targets(examples: Sequence[Example]) -> tuple[Tensor, Tensor]:
    """[example, output]: the labels, and their weights, which are zero where there is none."""
    labels = torch.tensor([[it.labels.get(name, 0.0) for name in OUTPUTS] for it in examples])
    return labels, torch.tensor([[it.weight * (name in it.labels) for name in OUTPUTS] for it in examples])


def trained(examples: Sequence[Example], checkpoint: Path) -> Teacher:
    torch.manual_seed(0)
    teacher = Teacher()
    paces = np.array([_PASSES.get(it.origin, _ORDINARY_PASSES) for it in examples]) / _ROUNDS

    def batches(number: int) -> list[list[Example]]:
        chosen = [examples[at] for at in due(len(examples), paces * number, paces * (number + 1))]
        random.Random(number).shuffle(chosen)
        lengths = [max(map(len, teacher.ids([it.text, (it.duller or it).text]))) for it in chosen]
        found = [[chosen[at] for at in batch] for batch in batched(lengths, _BATCH)]
        return random.Random(number).sample(found, len(found))

    def loss(batch: list[Example]) -> Tensor:
        better = [at for at, it in enumerate(batch) if it.duller]
        every = batch + [it.duller for it in batch if it.duller]
        logits = teacher.head(teacher.pooled(teacher.ids([it.text for it in every])))
        labels, weights = targets(every)
        weights[:, 1:] /= 2
        ranking = softplus(logits[len(batch) :, 0] - logits[better, 0]).sum()
        labels = torch.column_stack([labels, torch.tensor([bool(it.saying) for it in every])])
        known = torch.tensor([it.weight * (it.saying is not None) for it in every])
        weights = torch.column_stack([weights, known])
        return (binary_cross_entropy_with_logits(logits, labels, weights, reduction="sum") + ranking) / 32

    body = [each for each in teacher.body.parameters() if each.requires_grad]
    optimizers = [
        torch.optim.AdamW(body, _RATE, (0.9, 0.98), fused=True),
        torch.optim.AdamW(teacher.head.parameters(), 10 * _RATE, fused=True),
    ]
    loop.run(teacher, optimizers, _ROUNDS, batches, loss, checkpoint)
    return teacher
