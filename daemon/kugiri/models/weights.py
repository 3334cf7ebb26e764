"""Weight files: plain data that opens with its format version."""

import hashlib
from pathlib import Path
from typing import TypeVar

import msgspec

from kugiri.bundled import MODELS
from kugiri.errors import KugiriError

SHIPPED = MODELS
FORMAT = 1

T = TypeVar("T")


class _File(msgspec.Struct):
    format: int
    fitted_on: dict[str, str]  # the files beside it that it was fitted on top of, with their digests
    weights: msgspec.Raw


def damaged(path: Path, cause: object) -> KugiriError:
    return KugiriError(f"Cannot load the model {path}: {cause}. Reinstall kugiri to repair it.")


def digest(path: Path) -> str:
    return hashlib.sha256(path.read_bytes()).hexdigest()


def read(path: Path, type: type[T]) -> T:
    """The weights in a file, once its version and the files that it rests on are found right."""
    try:
        file = msgspec.json.decode(path.read_bytes(), type=_File)
        if file.format != FORMAT:
            raise damaged(path, f"its format is {file.format}, and this kugiri reads {FORMAT}")
        for name, expected in file.fitted_on.items():
            if digest(path.parent / name) != expected:
                raise damaged(path.parent / name, f"it is not the file that {path.name} was fitted on")
        return msgspec.json.decode(file.weights, type=type)
    except (OSError, ValueError) as error:
        raise damaged(path, error) from error


def write(path: Path, value: object, fitted_on: tuple[str, ...] = ()) -> None:
    digests = {name: digest(path.parent / name) for name in fitted_on}
    file = _File(FORMAT, digests, msgspec.Raw(msgspec.json.encode(value)))
    path.write_bytes(msgspec.json.encode(file))
