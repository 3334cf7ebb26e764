"""The encoder's training data, cached as integer arrays with a row for each token."""

import random
from array import array
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

import numpy as np
from rich.progress import track

from kugiri.syntax.encoder import SPACED, TARGETS, UNKNOWN, word_features
from kugiri.syntax.tokens import Tokenizer, Word
from kugiri.text.marks import COMMAS, LINEFEEDS, unmarked
from training import gold
from training.captions import captions
from training.corpora import Row, Split, rows, sentences

UNLABELLED = -1
LABELS = ("bunsetsu", "end", "mark", "head")
_RAREST = 12  # a feature seen less often than this is unknown
_LONGEST = 300


@dataclass(frozen=True, slots=True)
class Source:
    name: str
    target: str | None  # the target that its marks teach
    passes: int  # how often training reads it: small sources more often, so that each style is learned
    run_ons: float = 0.0  # the share of its sentences that lose their full stop
    late: bool = False  # kept for the second half of training, and out of the vocabulary


SOURCES = (
    Source("prose/speech/diet", "speech", 4, 0.04),
    Source("prose/speech/tokyo-assembly", "speech", 5, 0.04),
    Source("prose/article/wikinews", "article", 8, 0.03),
    Source("prose/article/jaquad", "article", 8, 0.03),
    Source("prose/article/jsquad", "article", 8, 0.03),
    Source("prose/article/stockmark", "article", 8, 0.03),
    Source("prose/article/blog", "article", 7, 0.15),
    Source("prose/article/aozora-postwar", "other", 3, 0.04),
    Source("prose/article/aozora-translations", "other", 3, 0.04),
    Source("prose/post/persona-chat", "post", 5, 0.15),
    Source("prose/post/party-chat", "post", 3, 0.15),
    Source("prose/post/film-chat", "post", 6, 0.15),
    Source("prose/post/hotel-chat", "post", 6, 0.15),
    Source("prose/post/forum", None, 4),  # hardly any commas; its linefeeds end sentences
    Source("linefeeds/php-manual", "other", 2),
    Source("linefeeds/rust-book", "other", 2),
    Source("treebank/knbc", None, 30),  # its commas are for measuring only
    Source("treebank/wikipedia", None, 22),
    Source("captions", "linefeed", 8, late=True),
)
# What posts end a sentence with, in the place of 。
_ENDINGS = ("",) * 14 + (
    "😊",
    "😊",
    "✨✨",
    "♪",
    "笑",
    "笑",
    "w",
    "ww",
    "（笑）",
    "…",
    "〜",
    " ",
    " ",
    "(^^)",
)


def _run_on(found: Iterable[str], share: float, chance: random.Random) -> Iterator[str]:
    """The sentences, some of them run together as in a post. A linefeed stands where a full stop went."""
    pending = ""
    for sentence in found:
        if len(sentence) < 100 and sentence[-1] in "。！" and chance.random() < (0.5 if pending else share):
            if chance.random() < 0.1:  # an emoji need not end a sentence: 桜🌸が咲いた
                particle = chance.choice("がをに")
                sentence = sentence.replace(particle, f"🌸{particle}", 1)
            pending += sentence.rstrip("。！") + chance.choice(_ENDINGS) + "\n"
            if len(pending) > 120 or chance.random() < 0.3:
                yield pending.rstrip()
                pending = ""
        else:
            yield pending + sentence
            pending = ""


def _unreserved(corpora: Path, source: Source, split: Split) -> Iterator[Row]:
    if source.name == "captions":  # all come from train splits; the held-out ones stand in for dev
        return (row for row, _ in captions(corpora) if row.held_out == (split == "dev"))
    return (row for row in rows(corpora, source.name, split) if split == "dev" or not row.held_out)


def _texts(source: Source, read: Iterable[Row]) -> Iterator[tuple[str, Row | None]]:
    """Each example's text with its marks, and its tree if it has one."""
    if source.name.startswith("treebank"):
        return (("".join(row.bunsetsu), row) for row in read)
    if source.target == "linefeed":
        return (("\n".join(row.lines), None) for row in read)
    if source.target is None:
        return ((row.text, None) for row in read)
    found = (sentence for row in read for sentence in sentences(row.text or "".join(row.lines)))
    return ((text, None) for text in _run_on(found, source.run_ons, random.Random(source.name)))


def prepare(corpora: Path, folder: Path) -> dict[str, int]:
    """Writes train.npz and dev.npz, and returns the vocabulary that their ids refer to."""
    tokenizer = Tokenizer()
    seen = {"unknown": UNKNOWN, "spaced": SPACED}

    @lru_cache(maxsize=100_000)
    def ids_of(word: Word) -> list[int]:
        return [seen.setdefault(feature, len(seen)) for feature in word_features(word)]

    def gather(split: Split) -> dict[str, np.ndarray]:
        ids, labels, examples = array("i"), array("h"), array("i")
        for number, source in enumerate(track(SOURCES, f"Tokenising {split}")):
            wrapped = source.target == "linefeed"
            target = TARGETS.index(source.target) if source.target else UNLABELLED
            for text, tree in _texts(source, _unreserved(corpora, source, split)):
                if not 8 <= len(text) <= _LONGEST or len(tokens := tokenizer.tokenize(unmarked(text))) < 3:
                    continue
                none = [UNLABELLED] * len(tokens)
                columns = (
                    gold.at_gaps(tokens, set(gold.bunsetsu_ends(tree))) if tree else none,
                    none if tree or wrapped else gold.at_gaps(tokens, gold.offsets(text, LINEFEEDS)),
                    gold.at_gaps(tokens, gold.offsets(text, LINEFEEDS if wrapped else COMMAS))
                    if source.target
                    else none,
                    gold.token_heads(tokens, tree) if tree else none,
                )
                examples.extend((len(labels) // len(LABELS), len(tokens), number, target))
                for token, *token_labels in zip(tokens, *columns, strict=True):
                    ids.extend(ids_of(token.word))
                    ids.append(SPACED if token.spaced else UNKNOWN)
                    labels.extend(token_labels)
        table = np.array(labels).reshape(-1, len(LABELS))
        return {
            "ids": np.array(ids).reshape(len(table), -1),
            "labels": table,
            "examples": np.array(examples).reshape(-1, 4),  # first token, length, source, target
        }

    train, dev = gather("train"), gather("dev")
    _, lengths, sources, _ = train["examples"].T
    early = np.repeat(np.array([not source.late for source in SOURCES])[sources], lengths)
    kept = np.bincount(train["ids"][early].ravel(), minlength=len(seen)) >= _RAREST
    renumbered = np.where(kept, np.cumsum(kept) - 1, UNKNOWN).astype(np.int32)
    for name, data in ("train", train), ("dev", dev):
        np.savez(folder / name, ids=renumbered[data["ids"]], labels=data["labels"], examples=data["examples"])
    return {feature: int(renumbered[old]) for feature, old in seen.items() if kept[old]}
