"""Jobs that pause every few milliseconds, so that the daemon can let a post overtake a long text."""

from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from typing import TypeVar

T = TypeVar("T")
R = TypeVar("R")
Steps = Generator[None, None, T]

_QUICK = 12_000  # characters: no pass over so few holds up another job for long
_THREADS = ThreadPoolExecutor(64, "kugiri-aside")  # it starts one only when none is idle
_HELPER = ThreadPoolExecutor(1, "kugiri-helper")  # apart from those, so that no more than one ever starts


def finish(steps: Steps[T]) -> T:
    """Runs a job to its end."""
    try:
        while True:
            next(steps)
    except StopIteration as stop:
        value: T = stop.value
        return value


def batches(items: Iterable[T], size_of: Callable[[T], int], enough: int) -> Iterator[list[T]]:
    """Each batch but the last is the shortest run whose sizes add up to enough."""
    batch: list[T] = []
    size = 0
    for item in items:
        batch.append(item)
        size += size_of(item)
        if size >= enough:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch


def on_two_threads(job: Callable[[T], R], items: Sequence[T]) -> list[R]:
    """Maps a job that spends its time in a network, where Python lets another thread run."""
    waiting, results = enumerate(items), {}

    def work() -> None:
        for index, item in waiting:
            results[index] = job(item)

    helping = _HELPER.submit(work) if len(items) > 1 else None
    work()
    if helping and not helping.cancel():
        helping.result()
    return [results[index] for index in range(len(items))]


def aside(text: str, job: Callable[[], T]) -> Steps[T]:
    """Runs a pass that cannot pause and shares no state. For a long text it gets a thread of its own."""
    if len(text) <= _QUICK:
        return job()
    result = _THREADS.submit(job)
    while not wait([result], 0.001).done:
        yield
    return result.result()
