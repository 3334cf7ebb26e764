"""`--in-place` and `--output`: a file is either written whole or left as it was."""

import os
import shutil
import stat
import tempfile
from collections.abc import Sequence
from pathlib import Path

from kugiri import documents
from kugiri.analysis import Edit, apply
from kugiri.cli.drafts import STDIN
from kugiri.errors import KugiriError


def save(path: Path, document: documents.Document, edits: Sequence[Edit]) -> None:
    data = document.edited(edits)
    if data == document.data:
        return
    try:
        _replace(path.resolve(), document.data, data)  # a symbolic link stays one
    except OSError as error:
        raise KugiriError(f"{document.name} is left as it was: {error.strerror or error}") from None


def save_as(output: Path, source: Path, document: documents.Document, edits: Sequence[Edit]) -> None:
    """Writes a file of the source's own format, or a Word file's text where `output` is named as text."""
    wanted = documents.kind_of(output.name) if output.suffix else None
    if wanted == "word" and document.kind != "word":
        raise KugiriError(f"Cannot write {output}: {document.name} is not a Word file.")
    if (
        wanted == documents.kind_of(source.name) == "subtitles"
        and output.suffix.lower() != source.suffix.lower()
    ):
        raise KugiriError(
            f"Cannot write {output}: kugiri does not convert {source.suffix} to another format."
        )
    as_text = document.kind == "word" and wanted not in (None, "word")
    data = apply(document.text, edits).encode() if as_text else document.edited(edits)
    try:
        if not output.exists():
            _create(output, data)
        elif os.path.samestat(output.stat(), os.fstat(0) if source == STDIN else source.stat()):
            raise OSError("it is the file being read. To change that, use --in-place")
        else:
            _replace(output.resolve(), None, data)
    except OSError as error:
        raise KugiriError(f"Cannot write {output}: {error.strerror or error}") from None


def _create(path: Path, data: bytes) -> None:
    file = path.open("xb")
    try:
        with file:
            file.write(data)
    except OSError:
        path.unlink()
        raise


def _replace(path: Path, old: bytes | None, new: bytes) -> None:
    status = path.stat()
    if not stat.S_ISREG(status.st_mode):
        raise OSError("it is not a regular file")
    if not (status.st_mode & 0o222 and os.access(path, os.W_OK)):
        raise OSError("it is read-only")
    if status.st_nlink > 1:
        raise OSError("it has other hard links, which would keep the old text")
    descriptor, name = tempfile.mkstemp(prefix=".kugiri-", dir=path.parent)
    temporary = Path(name)
    try:
        with os.fdopen(descriptor, "wb") as file:
            if hasattr(os, "fchown"):
                os.fchown(descriptor, status.st_uid, status.st_gid)
            shutil.copystat(path, temporary)  # the mode and extended attributes; writing then sets the time
            file.write(new)
            file.flush()
            os.fsync(descriptor)
        if old is not None and path.read_bytes() != old:
            raise OSError("another program has just changed it")
        temporary.replace(path)
    finally:
        temporary.unlink(missing_ok=True)
