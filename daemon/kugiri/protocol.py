"""The API's messages. `shared/PROTOCOL.md` describes them, and `schema` gives `shared/schema.json`."""

import json
import re
from typing import Annotated, Any, Literal, get_args

import msgspec
from msgspec import UNSET, Meta, Struct, UnsetType

from kugiri import __version__
from kugiri.errors import KugiriError
from kugiri.hints.hint import KINDS
from kugiri.options import Density, Network, Style

VERSION = 1
HOST = "127.0.0.1"
PORT = 19190
MAX_CHARACTERS = 200_000
MAX_BYTES = 8 * 2**20  # the longest text takes 2.4 MB as escaped surrogate pairs

Locale = Literal["ja", "en"]
Key = Annotated[str, Meta(max_length=4096)]
Id = int | Key | None
Offset = Annotated[int, Meta(ge=0, description="In UTF-16 code units of the request's text")]
Score = Annotated[float, Meta(ge=0, le=100)]
Words = Annotated[tuple[Annotated[str, Meta(max_length=200)], ...], Meta(max_length=1000)]
HintKind = Annotated[str, Meta(extra_json_schema={"enum": list(KINDS)})]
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
_ENUMS = {"style": Style, "network": Network, "density": Density, "locale": Locale}


class Choices(Struct, frozen=True, forbid_unknown_fields=True):
    """The options that a writer has chosen. An absent one takes the settings' default, then the style's."""

    style: Style | UnsetType = UNSET
    commas: bool | UnsetType = UNSET
    linefeeds: bool | UnsetType = UNSET
    width: Annotated[int, Meta(ge=1, le=1_000_000)] | UnsetType | None = UNSET
    rewrite: bool | UnsetType = UNSET
    network: Network | UnsetType | None = UNSET
    density: Density | UnsetType = UNSET
    protected_words: Words | UnsetType = UNSET
    markdown: bool | UnsetType = UNSET
    muted_hints: tuple[HintKind, ...] | UnsetType = UNSET
    locale: Locale | UnsetType = UNSET

    def __post_init__(self) -> None:
        for kind in self.muted_hints or ():
            if kind not in KINDS:
                raise ValueError(f"Unknown kind {kind!r} in `muted_hints`; the kinds are {', '.join(KINDS)}")

    def made(self) -> dict[str, Any]:
        return {name: value for name, value in msgspec.structs.asdict(self).items() if value is not UNSET}


class Request(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    text: Annotated[str, Meta(extra_json_schema={"maxLength": MAX_CHARACTERS})]
    options: Choices = Choices()
    id: Id = None
    draft: Key | None = None

    def __post_init__(self) -> None:
        if (length := len(self.text)) > MAX_CHARACTERS:
            message = (
                f"The text is too long: it has {length:,} characters, and the limit is {MAX_CHARACTERS:,}"
            )
            raise Refusal("too_large", message, self.id)


class Span(Struct, gc=False):
    start: Offset
    end: Offset


class Edit(Span):
    text: str


class Figure(Span):
    kind: str


class Sentence(Span):
    score: Score
    figures: list[Figure]


class Highlight(Span):
    weight: float


class Hint(Span):
    kind: str
    level: Literal["praise", "advice"]
    message: str


class Length(Struct):
    count: int
    limit: int
    trimmed: bool


class Reply(Struct):
    id: Id
    formatted: str
    edits: list[Edit]
    score: Score
    sentences: list[Sentence]
    highlights: list[Highlight]
    hints: list[Hint]
    length: Length | None


class Error(Struct):
    code: Code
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

    def __init__(self, code: Code, message: str, id: Id = None) -> None:
        super().__init__(message)
        self.code = code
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
        raise Refusal("invalid_request", explained(error), _id(_leniently(data))) from None
    except ValueError as error:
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


def explained(error: msgspec.DecodeError) -> str:
    """msgspec's message, with the values that a wrongly chosen option can take."""
    message = str(error).replace("`$.", "`")
    wrong = re.fullmatch(r"Invalid enum value .*[`.](\w+)`", message)
    return f"{message}; choose from {', '.join(get_args(_ENUMS[wrong[1]]))}" if wrong else message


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
    messages, definitions = msgspec.json.schema_components([Request, Reply, ErrorReply, Health])
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": f"kugiri protocol {VERSION}",
        "anyOf": list(messages),
        "$defs": definitions,
    }


if __name__ == "__main__":
    print(json.dumps(schema(), indent=2))
