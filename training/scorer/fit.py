"""Fits the scorer: three logistic regressions over the runtime's own features."""

import sys
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from rich.progress import track
from scipy import sparse
from sklearn.linear_model import LogisticRegression

from kugiri.impressiveness.features import Texture, features, texture
from kugiri.impressiveness.rhetoric import figures
from kugiri.impressiveness.scorer import FILE, Model
from kugiri.impressiveness.terms import plain
from kugiri.models import weights
from kugiri.papers import words
from kugiri.syntax.tokens import Tokenizer
from training.scorer import decoys, examples, vectors
from training.scorer.examples import Example

_VECTOR_SCALE = 1.2
_TEXTURE_SCALE = 0.3
_TOPICS = 6_000  # the most frequent words get a weight as topics, even where training never saw them so
_NEGLIGIBLE = 0.07
_LITERARY = ("aozora", "aozora topic", "aozora-postwar")


class _Read(NamedTuple):
    names: set[str]
    texture: Texture
    example: Example


class _Linear(NamedTuple):
    bias: float
    texture: Texture
    weights: dict[str, float]


def train(corpora: Path, work: Path, models: Path) -> None:
    tokenizer = Tokenizer()
    pools = examples.pools(corpora)
    known = vectors.cached(pools, work / "scorer-vectors.npz")
    ranks = {word: rank for rank, word in enumerate(known.words, 1)}
    labelled = examples.examples(corpora, pools)
    sayings = [tokenizer.tokenize(example.text) for example in labelled if example.impressive]
    dull = [Example(text, False, 0.7, "decoys") for text in decoys.platitudes(sayings, 12)]
    hollow = decoys.salads(sayings, len(sayings)) + decoys.platitudes(sayings, 60)

    read = _read(track(labelled + dull, "Scorer, features"), tokenizer, ranks)
    empty = _read([Example(text, False, 1, "decoys") for text in hollow], tokenizer, ranks)
    empty += _read(
        [Example(text, False, 4, "written") for text in examples.written("ordinary/dull.txt")],
        tokenizer,
        ranks,
    )
    positives = [it for it in read if it.example.impressive]
    literary = [it for it in read if it.example.origin in _LITERARY]
    general = [it for at, it in enumerate(read) if not it.example.topical or at % 5 == 0]
    # Flattened, the logits spread ordinary drafts over the lower half of the scale. The shifts keep
    # aptness and coherence out of the way of most sentences; they were chosen on the dev collections.
    model = _merged(
        _scaled(_fit(general, known, positives=1 / 6), scale=0.5, shift=0.95),
        _scaled(_fit(positives + literary, known, positives=1 / 3), scale=0.5, shift=0.85),
        _scaled(_fit(positives + empty, None, positives=1 / 2), scale=1.0, shift=1.5),
        ranks,
    )
    weights.write(models / FILE, model)

    sample = examples.paper_sized([example for example in labelled if not example.topical])
    counts = words.counts(sample)
    weights.write(models / words.FILE, counts)


def _read(labelled: Iterable[Example], tokenizer: Tokenizer, ranks: Mapping[str, int]) -> list[_Read]:
    read = []
    for example in labelled:
        sentence = plain(tokenizer.tokenize(example.text))
        if sentence.terms:
            names = {*map(sys.intern, features(sentence, figures(sentence)))}
            read.append(_Read(names, texture(sentence, ranks), example))
    return read


def _matrix(read: Sequence[_Read], names: Sequence[str]) -> sparse.csr_matrix:
    index = {name: column for column, name in enumerate(names)}
    rows = [sorted(index[name] for name in it.names if name in index) for it in read]
    sizes = [len(row) for row in rows]
    values = np.repeat([len(it.names) ** -0.5 for it in read], sizes)
    return sparse.csr_matrix((values, np.concatenate(rows), np.cumsum([0, *sizes])), (len(read), len(names)))


def _telling(
    matrix: sparse.csr_matrix, labels: NDArray[np.bool_], weight: NDArray[np.float64]
) -> NDArray[np.float64]:
    """A scale for each feature, from its naive Bayes log ratio, so that the penalty spares telling ones."""
    present = (matrix > 0).T.astype(float)
    shares = []
    for side in weight * labels, weight * ~labels:
        share = present @ side / side.sum() + 1 / (weight * labels).sum()
        shares.append(share / share.sum())
    return np.asarray(np.abs(np.log(shares[0] / shares[1])) ** 0.35)


def _fit(read: Sequence[_Read], known: vectors.Vectors | None, positives: float) -> _Linear:
    """With vectors, a word's weight is its own plus its vector's, and likewise as a topic or subject."""
    uses = Counter(name for it in read for name in it.names)
    names = sorted(name for name, count in uses.items() if count > 1)
    labels, weight = (
        np.array([it.example.impressive for it in read]),
        np.array([it.example.weight for it in read]),
    )
    own = _matrix(read, names)
    scales = _telling(own, labels, weight)
    # Each block is some features, and a map from fitted coefficients to those features' weights.
    blocks = [(names, sparse.diags(scales))]
    if known:
        table = known.matrix * _VECTOR_SCALE
        topics = [f"{word} {particle}" for particle in "はが" for word in known.words[:_TOPICS]]
        blocks += [(known.words, table), (topics, np.vstack([table[:_TOPICS]] * 2))]
    textures = np.array([it.texture for it in read]) * _TEXTURE_SCALE
    parts = [sparse.csr_matrix(_matrix(read, block) @ basis) for block, basis in blocks]
    design = sparse.hstack([*parts, textures], format="csr")

    weight[labels] *= weight[~labels].sum() / weight[labels].sum() * positives / (1 - positives)
    model = LogisticRegression(C=1, tol=1e-5, max_iter=400).fit(design, labels, weight)
    *coefficients, slopes = np.split(model.coef_[0], np.cumsum([part.shape[1] for part in parts]))
    folded: dict[str, float] = defaultdict(float)
    for (block, basis), fitted in zip(blocks, coefficients, strict=True):
        for name, value in zip(block, (basis @ fitted).tolist(), strict=True):
            folded[name] += value
    return _Linear(float(model.intercept_[0]), Texture(*(slopes * _TEXTURE_SCALE).tolist()), folded)


def _scaled(linear: _Linear, scale: float, shift: float) -> _Linear:
    kept = {
        name: round(value * scale, 2)
        for name, value in linear.weights.items()
        if abs(value * scale) >= _NEGLIGIBLE
    }
    slopes = Texture(*(round(slope * scale, 3) for slope in linear.texture))
    return _Linear(round(linear.bias * scale + shift, 3), slopes, kept)


def _merged(likeness: _Linear, aptness: _Linear, coherence: _Linear, ranks: dict[str, int]) -> Model:
    parts = likeness, aptness, coherence
    names = sorted({name for part in parts for name in part.weights})
    table = {name: tuple(part.weights.get(name, 0) for part in parts) for name in names}
    return Model(tuple(part.bias for part in parts), tuple(part.texture for part in parts), table, ranks)
