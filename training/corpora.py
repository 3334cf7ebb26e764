"""Reading a corpora folder."""

import gzip
import re
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import Literal

import msgspec

from kugiri.errors import KugiriError

Split = Literal["train", "dev", "test"]

_SENTENCE = re.compile(r"(?:「[^「」\n]*」|『[^『』\n]*』|（[^（）\n]*）|[^。！？!?\n])+[。！？!?]*")


class Row(msgspec.Struct):
    """A line of any corpus file; each fills the fields of its kind."""

    doc: str | int = ""
    split: str = "train"
    text: str = ""
    lines: list[str] = []
    bunsetsu: list[str] = []
    heads: list[int] = []
    topic: bool = False
    kind: str = ""
    collections: list[str] = []

    @property
    def held_out(self) -> bool:
        """One document in eight is kept from the encoder, for the models that are fitted on its outputs."""
        return zlib.crc32(str(self.doc).encode()) % 8 == 0


def rows(corpora: Path, name: str, split: Split = "train") -> Iterator[Row]:
    """The rows of a file such as `prose/speech/diet`."""
    path = corpora / f"{name}.jsonl.gz"
    if not path.is_file():
        raise KugiriError(f"{path} is missing: is {corpora} the corpora folder?")
    decoder = msgspec.json.Decoder(Row)
    with gzip.open(path) as file:
        yield from (row for row in map(decoder.decode, file) if row.split == split)


def sentences(text: str) -> list[str]:
    """A row's sentences, cut by its author's full stops and linefeeds alone.

    This is not the engine's rule, and must not follow it: our labels are filed under these sentences' hashes,
    and the sentences that the engine is measured on cannot be of its own choosing.
    """
    return [sentence for match in _SENTENCE.findall(text) if (sentence := match.strip())]
