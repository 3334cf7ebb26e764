"""The user's judgments. Each is on disk before the next question is asked."""

import csv
import io
import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path

import msgspec
import platformdirs

from kugiri.errors import KugiriError

FORMAT = 1

_COLUMNS = ("text", "sentence", "文", "label", "impressive", "ラベル")
_ANSWERS = {
    **dict.fromkeys(["yes", "y", "true", "1", "はい", "○", "〇"], True),
    **dict.fromkeys(["no", "n", "false", "0", "いいえ", "×"], False),
}


class Label(msgspec.Struct, frozen=True):
    text: str
    impressive: bool
    source: str = ""
    format: int = FORMAT


def folder() -> Path:
    return platformdirs.user_data_path("kugiri", appauthor=False)


class Store:
    """One label for each sentence: the latest."""

    def __init__(self, connection: sqlite3.Connection) -> None:
        self._connection = connection

    def add(self, labels: Iterable[Label]) -> None:
        rows = [(label.text, label.impressive, label.source) for label in labels]
        with self._connection:
            self._connection.executemany("INSERT OR REPLACE INTO labels VALUES (?, ?, ?)", rows)

    def remove(self, texts: Iterable[str]) -> None:
        with self._connection:
            self._connection.executemany("DELETE FROM labels WHERE text = ?", [(text,) for text in texts])

    def all(self) -> list[Label]:
        rows = self._connection.execute("SELECT text, impressive, source FROM labels ORDER BY rowid")
        return [Label(text, bool(impressive), source) for text, impressive, source in rows]


@contextmanager
def opened() -> Iterator[Store]:
    path = folder() / "labels.sqlite"
    try:
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        with closing(sqlite3.connect(path)) as connection:
            (version,) = connection.execute("PRAGMA user_version").fetchone()
            if version > FORMAT:
                raise KugiriError(
                    f"{path} was written by a newer kugiri. Upgrade kugiri to use these labels."
                )
            if version == 0:
                connection.executescript(
                    "BEGIN; CREATE TABLE IF NOT EXISTS labels"
                    "(text TEXT PRIMARY KEY, impressive INTEGER NOT NULL, source TEXT NOT NULL);"
                    f"PRAGMA user_version = {FORMAT}; COMMIT"
                )
            yield Store(connection)
    except sqlite3.Error as error:
        raise KugiriError(f"Cannot use the labels in {path}: {error}.") from error


def exported(labels: Iterable[Label]) -> bytes:
    return msgspec.json.Encoder().encode_lines(list(labels))


def parsed(text: str, name: str) -> list[Label]:
    """Labels from JSON Lines, or from a table with a sentence and a yes or a no on each row."""
    labels = list(_records(text, name) if text.lstrip().startswith("{") else _rows(text, name))
    if not labels:
        raise KugiriError(f"{name} has no labels. Each row needs a sentence, and yes or no.")
    return labels


def _records(text: str, name: str) -> Iterator[Label]:
    for number, line in enumerate(io.StringIO(text, newline=None), 1):
        if not line.strip():
            continue
        try:
            label = msgspec.json.decode(line, type=Label, strict=False)
        except (msgspec.DecodeError, RecursionError) as error:
            raise KugiriError(f"{name}:{number}: {error}. No label was taken.") from None
        if label.format > FORMAT:
            raise KugiriError(f"{name} was written by a newer kugiri. No label was taken.")
        yield label


def _rows(text: str, name: str) -> Iterator[Label]:
    """Rows above the first label, such as a title and a header, are passed over if they hold no sentence."""
    started = False
    columns: list[int] = []
    rows = csv.reader(io.StringIO(text, newline=""), delimiter=max(",\t;", key=text.count))
    try:
        for row in rows:
            named = [at for at, cell in enumerate(row) if cell.strip().lower() in _COLUMNS]
            if not started and len(named) == 2:
                columns = named
                continue
            kept = [cell for at, cell in enumerate(row) if at in columns or not columns]
            cells = [cell.strip() for cell in kept if cell.strip()]
            answers = {_ANSWERS[cell.lower()] for cell in cells if cell.lower() in _ANSWERS}
            if (
                len(answers) == 1
                and len(cells) == 2
                and (others := [c for c in cells if c.lower() not in _ANSWERS])
            ):
                started = True
                yield Label(others[0], answers.pop(), f"{name}:{rows.line_num}")
            elif cells and (started or answers or any("。" in cell for cell in cells)):
                raise csv.Error(
                    "expected a sentence and yes or no, alone or in columns headed text and label"
                )
    except csv.Error as error:
        raise KugiriError(f"{name}:{rows.line_num}: {error}. No label was taken.") from None
