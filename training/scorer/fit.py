"""Distils the scorer from its teachers, and fits its scale and thresholds on dev."""

import pickle
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

import numpy as np
import torch
from numpy.typing import NDArray
from scipy.special import expit, logit
from sklearn.metrics import precision_recall_curve
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits

from kugiri.impressiveness.network import NETWORK, OUTPUTS, RESERVED, features, numbering
from kugiri.impressiveness.scorer import FILE, Model
from kugiri.models import weights
from kugiri.papers import words
from training.encoder import loop
from training.encoder.network import save
from training.scorer import examples, sources, teacher
from training.scorer.examples import Example, lexemes, terms
from training.scorer.network import Student
from training.scorer.transfer import Transfer, transfer
from training.scorer.vectors import Vectors, cached

_ROUNDS = 6
_BATCH = 1600  # words
_RATE = 0.003
_PRETRAINED = 192
_SEARCHED, _MISTAKES = 35_000, 5_000  # sentences of each source, and of them all
# By origin: how often in a round the student reads an example, and its own label's say against the teachers.
_TRUST = {
    "figures": (4, 0.8), "pairs": (2, 0.3), "dull": (2, 0.4), "reworded": (1, 0.3), "traps": (3, 0.85),
    "musings": (2, 0.85), "decoys": (1, 0.8), "graded": (2, 0.5), "graded sayings": (3, 0.6),
    "quotations": (3, 0.7), "sayings": (2, 0.6), "blog": (2, 0.6), "knbc": (2, 0.6), "gsd": (1, 0.6),
    "transfer": (1, 0.25), "mistakes": (2, 1.0),
}  # fmt: skip
_USUAL_TRUST = 1, 0.5
_PRAISE_PRECISION = 0.8
_GOOD_SHARE = 0.1  # of a draft's sentences, the share taken to deserve praise
_MEDIANS = 0.15, 0.8  # the scores of a middling web sentence and of a middling saying


def vocabulary(found: Sequence[Example]) -> dict[str, int]:
    uses = Counter(lexeme for it in found for lexeme in lexemes(it.text))
    names: Counter[str] = Counter()
    for lexeme, count in uses.items():
        names.update(dict.fromkeys(features(lexeme), count))
    return {name: number for number, name in enumerate([it for it in names if names[it] > 1], RESERVED)}


def pretrained(names: dict[str, int], model: teacher.Teacher) -> Tensor:
    """What the teacher makes of each word alone, in fewer dimensions."""
    spelt = {number: name[5:] for name, number in names.items() if name.startswith("word ")}
    vectors = torch.zeros(RESERVED + len(names), _PRETRAINED)
    left, strengths, _ = torch.pca_lowrank(torch.from_numpy(model.read([*spelt.values()])), _PRETRAINED)
    vectors[[*spelt]] = left * strengths**0.5 / (left * strengths**0.5).std()
    return vectors


def with_corpora(vectors: Tensor, names: dict[str, int], data: Transfer, known: Vectors) -> Tensor:
    """Each word's vector from the corpora, beside the teacher's."""
    lemmas = {features(lexeme)[0]: lexeme.lemma for it in data.examples for lexeme in lexemes(it.text)}
    rows = dict(zip(known.words, torch.from_numpy(known.matrix / known.matrix.std()), strict=True))
    more = torch.zeros(len(vectors), known.matrix.shape[1])
    for name, lemma in lemmas.items():
        if name in names and lemma in rows:
            more[names[name]] = rows[lemma]
    return torch.cat([vectors, more], 1)


def _blended(
    good: NDArray[np.float32], saying: NDArray[np.float32], linear: NDArray[np.float64]
) -> NDArray[np.float64]:
    """A line rises for being a saying, but hardly falls for being none: a concrete line is none."""
    return np.asarray(0.7 * good + 0.15 * linear + 1.3 * np.logaddexp(0, 0.7 * linear + 0.3 * saying + 1))


def _targets(data: Transfer) -> tuple[Tensor, Tensor]:
    """The teachers speak where an example has no label, and have a say in its score."""
    labels, weight = teacher.targets(data.examples)
    read = len(data.taught)
    guesses = torch.from_numpy(expit(data.taught[:, :-1]))
    blend = data.linear.copy()
    blend[:read] = _blended(data.taught[:, 0], data.taught[:, -1], data.linear[:read])
    score = torch.from_numpy(expit(blend)).float()
    labels[:read] = torch.where(weight[:read] > 0, labels[:read], guesses)
    say = torch.tensor([_TRUST.get(it.origin, _USUAL_TRUST)[1] for it in data.examples])
    labels[:, 0] = torch.lerp(score, labels[:, 0], say * (weight[:, 0] > 0))
    weight[:read, 1:] = torch.where(weight[:read, 1:] > 0, weight[:read, 1:], 0.3)
    weight[:, 1:] /= 2
    weight[:, 0] = 1
    return labels, weight


def _groups(lengths: Sequence[int], members: Iterable[int]) -> list[NDArray[np.int64]]:
    """Batches of examples of one length."""
    by_length = defaultdict(list)
    for at in members:
        by_length[lengths[at]].append(at)
    return [
        group
        for length, alike in by_length.items()
        for group in np.array_split(alike, -(-len(alike) * length // _BATCH))
    ]


def study(
    student: Student, data: Transfer, names: dict[str, int], rounds: int, rate: float, checkpoint: Path
) -> None:
    number = numbering(names)
    labels, weight = _targets(data)
    ids = [number(lexemes(it.text)) for it in data.examples]
    repeats = [_TRUST.get(it.origin, _USUAL_TRUST)[0] for it in data.examples]

    def batches(round: int) -> list[NDArray[np.int64]]:
        chance = np.random.default_rng(round)
        found = _groups([len(each) for each in ids], chance.permutation(np.repeat(range(len(ids)), repeats)))
        return [found[at] for at in chance.permutation(len(found))]

    def loss(group: NDArray[np.int64]) -> Tensor:
        with torch.autocast("cpu", torch.bfloat16):
            logits, spans = student(torch.from_numpy(np.stack([ids[at] for at in group], 1)))
        total = binary_cross_entropy_with_logits(
            logits.float(), labels[group], weight[group], reduction="sum"
        )
        for row, at in enumerate(group):
            if span := data.examples[at].span:
                inside = [float(span[0] <= term.start < span[1]) for term in terms(data.examples[at].text)]
                guess = spans[:, row, labels[at, 2:].argmax()].float()
                total += 2 * binary_cross_entropy_with_logits(guess, torch.tensor(inside))
        return total / 100

    dense = [each for each in student.parameters() if each is not student.embedding.weight]
    optimizers = [
        torch.optim.AdamW(dense, rate, (0.9, 0.99), weight_decay=0.05, fused=True),
        torch.optim.SparseAdam([student.embedding.weight], rate, (0.9, 0.99)),
    ]
    loop.run(student, optimizers, rounds, batches, loss, checkpoint)
    student.borrow()


def logits(student: Student, names: dict[str, int], texts: Sequence[str]) -> NDArray[np.float32]:
    ids = list(map(numbering(names), map(lexemes, texts)))
    found = np.empty((len(texts), len(OUTPUTS)), np.float32)
    with torch.inference_mode(), torch.autocast("cpu", torch.bfloat16):
        for group in _groups([len(each) for each in ids], range(len(ids))):
            found[group] = student(torch.from_numpy(np.stack([ids[at] for at in group], 1)))[0].float()
    return found


def with_mistakes(
    data: Transfer, student: Student, names: dict[str, int], pools: Mapping[str, Sequence[str]]
) -> Transfer:
    """Adds the unseen sentences that the student likes best. Most are only odd, which it takes for wit."""
    met = {it.text for it in data.examples}
    plain = (pool[-_SEARCHED:] for source, pool in pools.items() if not re.search("tatoeba|topic", source))
    texts = [
        it
        for pool in plain
        for it in pool
        if len(it) <= 50 and it not in met and examples.split_of(it) == "train" and lexemes(it)
    ]
    liked = np.argsort(-logits(student, names, texts)[:, :2].max(1))[:_MISTAKES]
    labels = {"score": 0.15, "praise": 0.0, "metaphor": 0.0, "paradox": 0.0}
    more = [Example(texts[at], "mistakes", labels) for at in liked]
    return Transfer(data.examples + more, data.taught, np.pad(data.linear, (0, len(more))))


def calibrated(
    student: Student, names: dict[str, int], corpora: Path, dev: Sequence[Example]
) -> tuple[float, float]:
    """Puts the score on its scale, and gives the thresholds of praise and of figures."""
    web = [text for source in sources.WEB for text in sources.measured(corpora, source, "dev")[:300]]
    medians = [
        np.median(logits(student, names, [*filter(lexemes, texts)])[:, 0])
        for texts in (web, sources.held_out_sayings(corpora, "dev"))
    ]
    student.rescale(*np.polyfit(medians, logit(_MEDIANS), 1))

    found = logits(student, names, [it.text for it in dev])
    labels, known = (each.numpy() for each in teacher.targets(dev))
    graded = known[:, 1] > 0
    good = labels[graded, 1] > 0.5
    shares = np.where(good, _GOOD_SHARE / good.sum(), (1 - _GOOD_SHARE) / (~good).sum())
    precision, _, steps = precision_recall_curve(good, found[graded, 1], sample_weight=shares)
    praise = steps.take(np.argmax(precision >= _PRAISE_PRECISION), mode="clip")
    # Figures, at the best F0.5. One that is not named is wrong, except in a pair that names none.
    told = (known[:, 2] > 0) | [it.origin != "pairs" for it in dev]
    precision, recall, steps = precision_recall_curve(labels[told, 2:].ravel(), found[told, 2:].ravel())
    figure = steps[np.argmax(precision * recall / (precision / 4 + recall + 1e-9))]
    return round(float(praise), 2), round(float(figure), 2)


def train(corpora: Path, work: Path, models: Path) -> None:
    """Takes up where the files in `work` leave off."""
    pools = examples.pools(corpora)
    labelled = examples.examples(corpora, pools)
    taught = work / "scorer-transfer.pickle"
    if not taught.exists():
        model = teacher.trained(labelled, work / "scorer-teacher.pt")
        known = cached(pools, work / "scorer-vectors.npz")
        data = transfer(labelled, pools, sources.held_out(corpora), model, known)
        names = vocabulary(data.examples)
        taught.write_bytes(
            pickle.dumps((data, names, with_corpora(pretrained(names, model), names, data, known)))
        )
    data, names, vectors = pickle.loads(taught.read_bytes())
    torch.manual_seed(0)
    student = Student(vectors)
    study(student, data, names, _ROUNDS, _RATE, work / "scorer.pt")
    study(student, with_mistakes(data, student, names, pools), names, 1, _RATE / 2, work / "scorer-mended.pt")
    own = (*examples.lines(), *examples.real(corpora, pools))
    thresholds = calibrated(
        student, names, corpora, [it for it in own if examples.split_of(it.text) == "dev"]
    )
    save(student, numbering(names)(lexemes("夢")).shape[1], ["logits", "spans"], models / NETWORK)
    counts = words.counts(examples.paper_sized(corpora, labelled))
    weights.write(models / words.FILE, counts)
    characteristic = frozenset(count.word for count in words.characteristic(counts))
    weights.write(models / FILE, Model(names, *thresholds, characteristic), fitted_on=(NETWORK,))
