"""The user's one settings file. kugiri reads it and never writes it."""

import re
from pathlib import Path
from typing import Annotated, Any

import msgspec
import platformdirs

from kugiri import documents
from kugiri.errors import KugiriError
from kugiri.options import checked
from kugiri.protocol import PORT

FORMAT = 1

_ORIGIN = re.compile(r"[a-z][a-z0-9+.-]*://(\[[0-9a-f:]+\]|[a-z0-9._-]+)(:[0-9]+)?")


class Settings(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    format: Annotated[int, msgspec.Meta(ge=1)] = FORMAT
    port: Annotated[int, msgspec.Meta(ge=0, le=65535)] = PORT
    allowed_origins: tuple[str, ...] = ()
    options: dict[str, Any] = {}  # the defaults that the user has chosen

    def __post_init__(self) -> None:
        try:
            msgspec.structs.force_setattr(self, "options", checked(self.options, "options"))
        except KugiriError as error:
            raise ValueError(str(error)) from None
        for origin in self.allowed_origins:
            if not _ORIGIN.fullmatch(origin):
                raise ValueError(
                    f"{origin!r} in `allowed_origins` is not an origin. "
                    "Write it like 'https://example.com', in lower case, with no path and no final slash"
                )


def path() -> Path:
    return platformdirs.user_config_path("kugiri", appauthor=False) / "settings.toml"


def load() -> Settings:
    """The settings, or the defaults where there is no file."""
    file = path()
    try:
        table = msgspec.toml.decode(documents.read(file.read_bytes(), str(file)).text)
        version = table.get("format")
        if isinstance(version, int) and version > FORMAT:
            raise KugiriError(
                f"{file} has `format` {version}, and this kugiri reads {FORMAT}. Upgrade kugiri."
            )
        return msgspec.convert(table, Settings)
    except (FileNotFoundError, NotADirectoryError):
        return Settings()
    except OSError as error:
        raise KugiriError(f"Cannot read the settings {file}: {error.strerror}") from None
    except RecursionError:
        raise KugiriError(f"There is a mistake in {file}: it is nested too deeply") from None
    except msgspec.DecodeError as error:
        cause = str(error).replace("`$.", "`")
        raise KugiriError(f"There is a mistake in {file}: {cause}") from None
