"""`--in-place`: a file is either changed whole or left as it was."""

import os
import shutil
import stat
import tempfile
from collections.abc import Sequence
from pathlib import Path

from kugiri import documents
from kugiri.analysis import Edit
from kugiri.errors import KugiriError


def save(path: Path, document: documents.Document, edits: Sequence[Edit]) -> None:
    data = documents.edited(document, edits)
    if data == document.data:
        return
    try:
        _replace(path.resolve(), document.data, data)  # a symbolic link stays one
    except OSError as error:
        raise KugiriError(f"{document.name} is left as it was: {error.strerror or error}") from None


def _replace(path: Path, old: bytes, new: bytes) -> None:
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
        if path.read_bytes() != old:
            raise OSError("another program has just changed it")
        temporary.replace(path)
    finally:
        temporary.unlink(missing_ok=True)
