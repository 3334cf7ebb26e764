"""Files and folders of any size, read a chunk at a time: text, Word or JSON Lines, gzipped or not."""

import gzip
import io
import os
import zlib
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import IO, Any, NamedTuple, cast

import msgspec

from kugiri.documents.files import MAX_FILE_BYTES, Document, read
from kugiri.errors import KugiriError

_CHUNK = 50_000  # characters
_HEAD = 2**18  # the bytes that show a file's encoding
_LONGEST_RECORD = 2**24
_GZIP = b"\x1f\x8b"


class Chunk(NamedTuple):
    """Whole sentences of a file. In JSON Lines, all of a record's text is on one line of the file."""

    source: str
    line: int
    text: str
    record: bool


@dataclass(frozen=True)
class Reader:
    paths: list[Path]
    complain: Callable[[str], None]  # told of whatever cannot be read; the reading goes on
    encoding: str | None = None
    field: str = "text"
    notify: Callable[[str], None] = lambda _: None  # told of what a Word file holds that its text lacks

    def size(self) -> int:
        files = filter(os.path.isfile, _files(self.paths, lambda _: None))  # Path.is_file may raise
        return sum(path.stat().st_size for path in files)

    def chunks(self, advance: Callable[[int], None] = lambda _: None) -> Iterator[Chunk]:
        """`advance` is told of the bytes read."""
        for path in _files(self.paths, self.complain):
            name = os.fsencode(path).decode(errors="replace")
            try:
                with path.open("rb") as file:
                    done = 0
                    for chunk in self._read(file, name):
                        if file.seekable():
                            advance(file.tell() - done)
                            done = file.tell()
                        yield chunk
            except KugiriError as error:
                self.complain(str(error))
            except UnicodeError:
                self.complain(f"{name} changes its encoding part of the way through. The rest is left out.")
            except (OSError, EOFError, zlib.error) as error:
                self.complain(f"Cannot read {name}: {getattr(error, 'strerror', None) or error}")

    def _read(self, file: io.BufferedReader, name: str) -> Iterator[Chunk]:
        data = cast(IO[bytes], gzip.GzipFile(fileobj=file)) if file.peek(2).startswith(_GZIP) else file
        head = data.read(_HEAD)
        if len(head) < _HEAD or head.startswith(b"PK"):
            whole = read(head + data.read(MAX_FILE_BYTES), name, self.encoding)
            if whole.unread:
                self.notify(whole.notice)
            text: IO[str] = io.StringIO(whole.text, newline=None)
            opening = whole.text
        else:
            sample = _sample(head, name, self.encoding)
            text = io.TextIOWrapper(io.BufferedReader(_Rewound(head, data)), sample.encoding)
            opening = sample.text
        if opening.lstrip().startswith('{"') or name.removesuffix(".gz").endswith((".jsonl", ".ndjson")):
            return self._records(text, name)
        return _paragraphs(text, name)

    def _records(self, text: IO[str], name: str) -> Iterator[Chunk]:
        record = msgspec.defstruct("Record", [("text", str)], rename={"text": self.field})
        decoder: msgspec.json.Decoder[Any] = msgspec.json.Decoder(record)
        faults, first = 0, ""
        for number, line in enumerate(iter(lambda: text.readline(_LONGEST_RECORD), ""), 1):
            if len(line) == _LONGEST_RECORD:
                raise KugiriError(f"{name}:{number} is over {_LONGEST_RECORD:,} characters long.")
            try:
                if line := line.removeprefix("\ufeff").strip():
                    yield Chunk(name, number, decoder.decode(line).text, True)
            except (msgspec.DecodeError, RecursionError) as error:
                faults, first = faults + 1, first or f"{name}:{number}: {error}"
        if faults:
            self.complain(f"{first}. Lines left out of this file: {faults:,}.")


def _files(paths: Iterable[Path], complain: Callable[[str], None]) -> Iterator[Path]:
    """Inside a folder, hidden files and whatever is no regular file, such as a pipe, are passed over."""
    for path in paths:
        if not os.path.isdir(path):  # noqa: PTH112
            yield path
            continue
        walk = os.walk(
            path, onerror=lambda error: complain(f"Cannot read {error.filename}: {error.strerror}")
        )
        for folder, folders, names in walk:
            folders[:] = sorted(name for name in folders if not name.startswith("."))
            inside = (Path(folder, name) for name in sorted(names) if not name.startswith("."))
            yield from filter(os.path.isfile, inside)


def _sample(head: bytes, name: str, encoding: str | None) -> Document:
    """The head of a file, less the character that it may have cut in two."""
    for spare in range(3):
        try:
            return read(head[: len(head) - spare], name, encoding)
        except KugiriError:
            continue
    return read(head[:-3], name, encoding)


class _Rewound(io.RawIOBase):
    """A stream with its head put back, since a pipe cannot seek."""

    def __init__(self, head: bytes, rest: IO[bytes]) -> None:
        self._head, self._rest = io.BytesIO(head), rest

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        data = self._head.read(len(buffer)) or self._rest.read(len(buffer))
        buffer[: len(data)] = data
        return len(data)


def _paragraphs(text: IO[str], name: str) -> Iterator[Chunk]:
    line, held = 1, text.read(_CHUNK).removeprefix("\ufeff")
    while more := text.read(_CHUNK):
        ends = (held.rfind(end, -_CHUNK // 2) + len(end) for end in ("\n\n", "。\n", "\n", "。"))
        cut = next((end for end in ends if end > 2), len(held))
        yield Chunk(name, line, held[:cut], False)
        line += held.count("\n", 0, cut)
        held = held[cut:] + more
    yield Chunk(name, line, held, False)
