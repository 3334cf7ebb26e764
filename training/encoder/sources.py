"""What the teacher and the encoder read, and how much of each."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from training import labelled
from training.corpora import rows
from training.encoder import examples
from training.encoder.examples import Example

_SURVEYS = "prose/casual/*-survey"
_CASUAL_CHAT = "prose/casual/*-chat"


class Source(NamedTuple):
    files: str  # a pattern in the corpora folder, or one of our own sets
    styles: tuple[str, ...]  # those whose commas it teaches
    passes: float  # how often the encoder reads it: small sources more often, so that each style is learned
    taught: int = 0  # the characters of it that the teacher learns from
    relabelled: int = 0  # the characters of it that the teacher labels for the encoder
    late: bool = False  # kept for the end of training, and out of the vocabulary

    def read(self, corpora: Path) -> Iterator[Example]:
        if self.files == "captions":
            found = examples.captions(corpora)
        elif self.files == "posts":
            real = labelled.signed_rows(corpora, "casual.tsv", "train")
            found = examples.posts([*labelled.written("posts/*.txt"), *real])
        elif self.files.startswith("treebank"):
            found = examples.trees(corpora, self.files)
        else:
            paths = sorted(corpora.glob(f"{self.files}.jsonl.gz"))
            if self.files.endswith("casual/*"):  # the blogs: what the other two patterns leave
                paths = [path for path in paths if not ("-survey" in path.name or "-chat" in path.name)]
            names = (path.relative_to(corpora).as_posix().removesuffix(".jsonl.gz") for path in paths)
            read = (row for name in names for row in rows(corpora, name))
            if self.styles:
                found = examples.prose(read, self.styles)
            else:
                whole = examples.posts(labelled.Signed(row.text, {}) for row in read)
                found = (Example(example.text, {}) for example in whole)
        return examples.usable(found)


SOURCES = {
    "diet": Source("prose/speech/diet", ("speech",), 3, 150_000, 150_000),
    "assembly": Source("prose/speech/tokyo-assembly", ("speech",), 3, 80_000, 50_000),
    "news": Source("prose/article/wikinews", ("article",), 7, 250_000, 400_000),
    "encyclopedia": Source("prose/article/[js]*", ("article",), 4, 80_000, 50_000),
    "blog": Source("prose/article/blog", ("article",), 4, 30_000),
    "literature": Source("prose/article/aozora-*", ("other",), 1, 30_000, 50_000),
    "chat": Source("prose/post/persona-chat", ("post",), 3, 250_000, 400_000),
    "more chat": Source("prose/post/[fhp][ioa][ltr]*-chat", ("post",), 3, 60_000, 200_000),
    "surveys": Source(_SURVEYS, ("post",), 6, 450_000, 900_000),
    "casual chat": Source(_CASUAL_CHAT, ("post",), 3, 120_000, 300_000),
    "casual blogs": Source("prose/casual/*", ("post", "article"), 2, 200_000, 400_000),
    "forum": Source("prose/post/forum", (), 0, 0, 800_000),  # hardly any marks: only the teacher labels it
    "knbc": Source("treebank/knbc", (), 25),  # its commas are for measuring only
    "wikipedia": Source("treebank/wikipedia", (), 18),
    "captions": Source("captions", (), 8, 250_000, late=True),
    "posts": Source("posts", (), 8, 1_000_000, late=True),
}
