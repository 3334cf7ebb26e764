"""The API's messages. `shared/PROTOCOL.md` describes them, and `schema` gives `shared/schema.json`."""

import json
import re
from bisect import bisect_left
from typing import Annotated, Any, Literal, get_args

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import force_setattr

from kugiri import __version__
from kugiri.analysis import Analysis
from kugiri.errors import KugiriError
from kugiri.options import Options, checked

VERSION = 1
HOST = "127.0.0.1"
PORT = 19190
MAX_CHARACTERS = 200_000
MAX_BYTES = 8 * 2**20  # the longest text takes 2.4 MB as escaped surrogate pairs

Key = Annotated[str, Meta(max_length=4096)]
Id = int | Key | None
Code = Literal[
    "invalid_json",
    "invalid_request",
    "too_large",
    "unsupported_media_type",
    "forbidden",
    "not_found",
    "method_not_allowed",
    "superseded",
    "paused",
    "internal",
]

LONE_SURROGATE = "The text has a lone surrogate: half of a character, such as an emoji cut in two"

_SURROGATE = re.compile("[\ud800-\udfff]")
ASTRAL = re.compile("[\U00010000-\U0010ffff]")


class Request(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    text: Annotated[str, Meta(extra_json_schema={"maxLength": MAX_CHARACTERS})]
    options: Annotated[dict[str, Any], Meta(extra_json_schema={"$ref": "#/$defs/Options"})] = {}
    id: Id = None
    draft: Key | None = None

    def __post_init__(self) -> None:
        if (length := len(self.text)) > MAX_CHARACTERS:
            message = (
                f"The text is too long: it has {length:,} characters, and the limit is {MAX_CHARACTERS:,}"
            )
            raise Refusal("too_large", message, self.id)
        try:
            force_setattr(self, "options", checked(self.options, "options"))
        except KugiriError as error:
            raise Refusal("invalid_request", str(error), self.id) from None


class Reply(Analysis):
    """Its offsets count UTF-16 code units, as JavaScript and LSP do."""

    id: Id

    @classmethod
    def of(cls, analysis: Analysis, text: str, id: Id = None) -> "Reply":
        """Takes over the analysis of a text, whose offsets it changes in place."""
        if len(text.encode("utf-16-le", "surrogatepass")) != 2 * len(text):
            astral = [match.start() for match in ASTRAL.finditer(text)]
            for span in (*analysis.edits, *analysis.findings(), *analysis.fixes()):
                span.start += bisect_left(astral, span.start)
                span.end += bisect_left(astral, span.end)
        return cls(**msgspec.structs.asdict(analysis), id=id)


class Error(Struct):
    code: Annotated[str, Meta(extra_json_schema={"enum": sorted(get_args(Code))})]
    message: str


class ErrorReply(Struct):
    id: Id
    error: Error


class Health(Struct):
    name: Literal["kugiri"]
    version: str
    protocol: int


HEALTH = Health("kugiri", __version__, VERSION)


class Refusal(KugiriError):
    """A request that gets an error for its reply."""

    def __init__(self, code: str, message: str, id: Id = None) -> None:
        super().__init__(message, code)
        self.id = id

    def reply(self) -> ErrorReply:
        return ErrorReply(self.id, Error(self.code, str(self)))


class _Envelope(Struct):
    id: Id = None


def decode(data: bytes | str) -> Request:
    """The request in a message. A refusal carries the id if that can be read, for the client to route it."""
    try:
        return msgspec.json.decode(data, type=Request)
    except msgspec.ValidationError as error:
        raise Refusal("invalid_request", str(error).replace("`$.", "`"), _id(_leniently(data))) from None
    except (ValueError, RecursionError) as error:
        message = _leniently(data)
        if (
            isinstance(message, dict)
            and isinstance(text := message.get("text"), str)
            and _SURROGATE.search(text)
        ):
            cause = LONE_SURROGATE
        else:
            cause = "JSON is malformed: " + str(error).removeprefix("JSON is malformed: ")
        raise Refusal("invalid_json", cause, _id(message)) from None


def _leniently(data: bytes | str) -> object:
    """Unlike msgspec, json reads on past a lone surrogate, which a browser sends for half an emoji."""
    try:
        return json.loads(data)
    except (ValueError, RecursionError):
        return None


def _id(message: object) -> Id:
    try:
        id = msgspec.convert(message, _Envelope).id
    except ValueError:
        return None
    return None if _SURROGATE.search(str(id)) else id


def schema() -> dict[str, Any]:
    messages, definitions = msgspec.json.schema_components([Request, Reply, ErrorReply, Health, Options])
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": f"kugiri protocol {VERSION}",
        "anyOf": list(messages[:-1]),
        "$defs": definitions,
    }


if __name__ == "__main__":
    print(json.dumps(schema(), indent=2))
