"""Which kind of document a file is, and where that kind's prose is."""

import re
from collections.abc import Callable
from pathlib import PurePath
from typing import Any, NamedTuple

from kugiri.documents import plain, subtitles
from kugiri.documents.prose import Outline, Prose
from kugiri.options import Kind


class _Row(NamedTuple):
    outline: Callable[[str], Outline]
    suffixes: str
    languages: str  # as editors name them in LSP


def _markdown(source: str) -> Outline:
    from kugiri.documents import markdown  # not before, since its parser is slow to import

    return markdown.outline(source)


_KINDS: dict[Kind, _Row] = {
    "text": _Row(plain.outline, ".txt .text", "text plaintext txt mail gitcommit git-commit"),
    "markdown": _Row(
        _markdown,
        ".md .markdown .mdx .mdown .mkd .qmd .rmd",
        "markdown gfm mdx markdown.mdx pandoc quarto rmd",
    ),
    "word": _Row(plain.outline, ".docx .docm .dotx", ""),
    "subtitles": _Row(subtitles.outline, ".srt .vtt .ass .ssa", "srt subrip vtt webvtt ass ssa"),
}
_SUFFIX = re.compile(r"\.(?![0-9]+$)[a-z0-9_+-]+")  # 原稿2025.4.1 and 第1稿.改 have none


def kind_of(name: str, language: str = "") -> Kind | None:
    """By a file's name, and by the language that an editor gives it. None for one that may not be prose."""
    suffix = "".join(PurePath(name).name.lower().rpartition(".")[1:])  # .env is all suffix
    by_language = next((kind for kind, row in _KINDS.items() if language in row.languages.split()), None)
    if by_language not in (None, "text"):
        return by_language
    if not _SUFFIX.fullmatch(suffix):
        return by_language if language else "text"
    return next((kind for kind, row in _KINDS.items() if suffix in row.suffixes.split()), None)


def with_kind(chosen: dict[str, Any], kind: Kind | None) -> dict[str, Any]:
    """The options for a file of some kind. Whether a text is Markdown is for its writer to say."""
    if kind in (None, "text") or (kind == "markdown" and "kind" in chosen):
        return chosen
    return chosen | {"kind": kind}


def prose(source: str, kind: Kind) -> Prose:
    return Prose(source, _KINDS[kind].outline(source))
