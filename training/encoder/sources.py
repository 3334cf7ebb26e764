"""What the teacher and the encoder read, and how much of each."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple, TypeVar

from training import labelled
from training.corpora import Row, rows
from training.encoder import examples
from training.encoder.examples import Example
from training.schedule import due

T = TypeVar("T")
_NEIGHBOURS = 8  # rows that come up together, so that a run of sentences makes sense


class Source(NamedTuple):
    """Amounts count passes over the source."""

    files: str  # a pattern in the corpora folder, or one of our own sets
    styles: tuple[str, ...]  # those whose commas it teaches
    passes: float  # the encoder's: it reads small sources more often, so that each style is learned
    taught: float = 0  # the teacher's
    relabelled: float = 0  # what the teacher labels for the encoder; on speeches and chat it is the weaker

    @property
    def own(self) -> bool:
        return self.files in ("captions", "posts")

    def read(self, corpora: Path, start: float = 0, end: float = 1) -> Iterator[Example]:
        """The examples that come up between so many passes and so many."""
        if self.files == "captions":
            found: Iterable[Example] = _due(examples.captions(corpora), start, end)
        elif self.files == "posts":
            real = labelled.signed_rows(corpora, "casual.tsv", "train")
            found = examples.posts(_due([*labelled.written("posts/*.txt"), *real], start, end))
        elif self.files.startswith("treebank"):
            found = _due(examples.trees(corpora, self.files), start, end)
        elif self.styles:
            found = examples.prose(_due(self._rows(corpora), start, end), self.styles)
        else:
            found = examples.unlabelled(_due(self._rows(corpora), start, end))
        return examples.usable(found)

    def _rows(self, corpora: Path) -> Iterator[Row]:
        for path in sorted(corpora.glob(f"{self.files}.jsonl.gz")):
            # The casual blogs are what the patterns of the surveys and the chat leave.
            if not (self.files.endswith("casual/*") and ("-survey" in path.name or "-chat" in path.name)):
                yield from rows(corpora, path.relative_to(corpora).as_posix().removesuffix(".jsonl.gz"))


def _due(items: Iterable[T], start: float, end: float) -> list[T]:
    listed = list(items)
    return [listed[at] for at in due(len(listed), start, end, _NEIGHBOURS)]


SOURCES = {
    "diet": Source("prose/speech/diet", ("speech",), 3, 0.02),
    "assembly": Source("prose/speech/tokyo-assembly", ("speech",), 2, 0.015),
    "news": Source("prose/article/wikinews", ("article",), 4, 0.35, 1),
    "encyclopedia": Source("prose/article/[js]*", ("article",), 2.5, 0.04, 0.25),
    "blog": Source("prose/article/blog", ("article",), 3, 0.1),
    "literature": Source("prose/article/aozora-*", ("other",), 0.5, 0.004),
    "chat": Source("prose/post/persona-chat", ("post",), 3.5, 0.04),
    "more chat": Source("prose/post/[fhp][ioa][ltr]*-chat", ("post",), 2, 0.03),
    "surveys": Source("prose/casual/*-survey", ("post",), 3, 0.15, 0.8),
    "casual chat": Source("prose/casual/*-chat", ("post",), 2, 0.05, 0.5),
    "casual blogs": Source("prose/casual/*", ("post", "article"), 2, 0.06, 0.35),
    "forum": Source("prose/post/forum", (), 0, 0, 1),  # hardly any marks: only the teacher labels it
    "knbc": Source("treebank/knbc", (), 25),  # its commas are for measuring only
    "wikipedia": Source("treebank/wikipedia", (), 18),
    "captions": Source("captions", (), 6, 1),
    "posts": Source("posts", (), 6, 1.3, 1),
}
