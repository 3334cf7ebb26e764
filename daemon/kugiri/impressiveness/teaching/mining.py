"""The best sentences of a stream, found on all cores in constant memory."""

from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from kugiri.documents.streams import Chunk
from kugiri.impressiveness.scorer import Scorer
from kugiri.impressiveness.teaching.personal import current_scorer
from kugiri.impressiveness.teaching.sentences import Parsed, Sourced, quotable
from kugiri.steps import batches

_BATCH = 40_000  # characters for a worker at a time


class Found(NamedTuple):
    score: float
    sentence: Sourced


def scored(found: Iterable[Parsed], scorer: Scorer) -> list[Found]:
    return [Found(scorer.score(sentence, explain=False).score, sourced) for sourced, sentence in found]


def best(found: Iterable[Found], count: int) -> list[Found]:
    """Best first, each text once. The order does not depend on which worker finished first."""
    kept: dict[str, Found] = {}
    for item in sorted(found, key=lambda item: (-item.score, item.sentence)):
        if len(kept) == count:
            break
        kept.setdefault(item.sentence.text, item)
    return list(kept.values())


def mine(chunks: Iterable[Chunk], count: int, jobs: int) -> tuple[list[Found], int]:
    """The `count` best sentences, and how many were read."""
    from joblib import Parallel, delayed

    _scorer.cache_clear()
    _scorer()  # a fault in the model is told once, before any worker starts
    kept: list[Found] = []
    total = 0
    # Nothing goes in joblib's folder, but it fails unless the path is ASCII, as C:\Users\山田 is not.
    parallel = Parallel(jobs, return_as="generator_unordered", batch_size=1, max_nbytes=None, temp_folder="/")
    batched = batches(chunks, lambda chunk: len(chunk.text) + 1, _BATCH)
    for found, read in parallel(delayed(_mine)(batch, count) for batch in batched):
        kept += found
        total += read
        if len(kept) > 2 * count:
            kept = best(kept, count)
    return best(kept, count), total


_scorer = cache(current_scorer)  # one for each process


def _mine(batch: list[Chunk], count: int) -> tuple[list[Found], int]:
    found = scored((sentence for chunk in batch for sentence in quotable(chunk)), _scorer())
    return best(found, count), len(found)
