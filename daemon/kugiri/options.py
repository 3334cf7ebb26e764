"""What a writer can choose. `shared/PROTOCOL.md` describes each option."""

from dataclasses import dataclass, replace
from typing import Any, Literal, Self

Style = Literal["post", "speech", "article"]
Network = Literal["x", "bluesky", "mastodon", "misskey", "threads"]
Density = Literal["fewer", "normal", "more"]

MARKDOWN_SUFFIXES = (".md", ".markdown")  # files for which `markdown` is on by default

_STYLE_DEFAULTS: dict[Style, dict[str, Any]] = {
    "post": {},
    "speech": {"width": 20},
    "article": {"linefeeds": False},
}


@dataclass(frozen=True, slots=True)
class Options:
    style: Style = "post"
    commas: bool = True
    linefeeds: bool = True
    width: int | None = None
    rewrite: bool = False
    network: Network | None = None
    density: Density = "normal"
    protected_words: tuple[str, ...] = ()
    markdown: bool = False
    muted_hints: tuple[str, ...] = ()

    @classmethod
    def of(cls, style: Style = "post", **chosen: Any) -> Self:
        """The style's defaults, under what the writer has chosen."""
        return replace(cls(style, **_STYLE_DEFAULTS[style]), **chosen)
