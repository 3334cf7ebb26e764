"""What a writer can choose. `shared/PROTOCOL.md` describes each option."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Any, Literal, Self, TypedDict, get_args

import msgspec
from msgspec import Meta
from msgspec.structs import force_setattr

from kugiri.analysis import KINDS
from kugiri.errors import KugiriError

Style = Literal["post", "speech", "article"]
Network = Literal["x", "bluesky", "mastodon", "misskey", "threads"]
Density = Literal["fewer", "normal", "more"]
Occasion = Literal["wedding", "funeral", "ceremony", "business"]
Method = Literal["kugiri", "paper"]
Kind = Literal["text", "markdown", "word", "subtitles"]
Locale = Literal["ja", "en"]
Words = Annotated[tuple[Annotated[str, Meta(max_length=200)], ...], Meta(max_length=1000)]
HintKind = Annotated[str, Meta(extra_json_schema={"enum": list(KINDS)})]

_BY_STYLE: Any = msgspec.UNSET


class Options(msgspec.Struct, frozen=True, forbid_unknown_fields=True, cache_hash=True):
    """An option that a request leaves out takes the settings' default, and then the style's."""

    style: Style = "post"
    commas: bool = True
    linefeeds: bool = _BY_STYLE
    width: Annotated[int, Meta(ge=1, le=1_000_000)] | None = _BY_STYLE
    stops: bool = False
    rewrite: bool = False
    network: Network | None = None
    density: Density = "normal"
    protected_words: Words = ()
    kind: Kind = "text"
    markdown: bool = False  # another way to choose that kind: read `kind`
    split_cues: bool = False
    spaces: bool = False
    method: Method = "kugiri"
    occasion: Occasion | None = None
    muted_hints: tuple[HintKind, ...] = ()
    locale: Locale = "ja"

    def __post_init__(self) -> None:
        if self.markdown and self.kind == "text":
            force_setattr(self, "kind", "markdown")
        if self.width is _BY_STYLE:
            force_setattr(self, "width", 20 if self.style == "speech" or self.kind == "subtitles" else None)
        if self.linefeeds is _BY_STYLE:
            # Markdown and Word wrap their own lines, so they get linefeeds only where a width asks for them.
            wraps_itself = self.kind in ("markdown", "word") and self.width is None
            force_setattr(self, "linefeeds", self.style != "article" and not wraps_itself)
        for kind in self.muted_hints:
            if kind not in KINDS:
                raise ValueError(f"Unknown kind {kind!r} in `muted_hints`; the kinds are {', '.join(KINDS)}")

    @classmethod
    def of(cls, style: Style = "post", **chosen: Any) -> Self:
        """Unlike the constructor, this checks every name and value."""
        return cls(**checked({"style": style, **chosen}))


class Keywords(TypedDict, total=False):
    """The options again, as a type checker needs them for keyword arguments."""

    style: Style
    commas: bool
    linefeeds: bool
    width: int | None
    stops: bool
    rewrite: bool
    network: Network | None
    density: Density
    protected_words: Sequence[str]
    kind: Kind
    markdown: bool
    split_cues: bool
    spaces: bool
    method: Method
    occasion: Occasion | None
    muted_hints: Sequence[str]
    locale: Locale


def checked(chosen: Mapping[str, Any], within: str = "", *, strings: bool = False) -> dict[str, Any]:
    """Some options with their right types, or else an error that names the wrong one.

    `within` names the field that holds them. With `strings`, "20" and "true" are read as what they spell.
    """
    try:
        options = msgspec.convert(chosen, Options, strict=not strings)
    except msgspec.ValidationError as error:
        message, _, path = str(error).partition(" - at `$.")
        path = path.rstrip("`")
        if place := ".".join(filter(None, [within, path])):
            message += f" - at `{place}`"
        if message.startswith("Invalid enum value"):
            kind = Options.__annotations__[path]
            message += f"; choose from {', '.join(get_args(get_args(kind)[0]) or get_args(kind))}"
        raise KugiriError(message) from None
    names = ("kind" if name == "markdown" else name for name in chosen)
    return {name: getattr(options, name) for name in names}
