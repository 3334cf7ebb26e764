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
# 原稿2025.4.1 and 第1稿.改 have none, and a.json.1 and a.json~ are copies of a.json.
_SUFFIX = re.compile(r"(\.[0-9_+-]*+[a-z][a-z0-9_+-]*+)[^a-z]*+$")
_FOR_PROGRAMS = re.compile(r"[a-z]+file|(?:cmakelists|requirements[a-z-]*|robots)\.txt")
_CODE_OR_DATA = re.compile(
    r'#! ?/|\s*+(?:(?:\[\s*+)?\{\s*+"|\[\s*+"|<\?xml|(?i:<!doctype|<html))'
    r"|(?:[^\t\r\n]++\t[^\r\n]*+(?:[\r\n]++|\Z)){2,}+\Z"  # a spreadsheet saved as text
)


def kind_of(name: str, language: str = "", text: str = "") -> Kind | None:
    """By a file's name, an editor's language for it, and its text. None for one that may not be prose."""
    if subtitles.recognises(text):
        return "subtitles"
    by_language = next((kind for kind, row in _KINDS.items() if language in row.languages.split()), None)
    if by_language not in (None, "text"):
        return by_language
    name = PurePath(name).name.lower()
    found: Kind | None = by_language if language else "text"
    if suffix := _SUFFIX.search(name):
        found = next((kind for kind, row in _KINDS.items() if suffix[1] in row.suffixes.split()), None)
    return None if found == "text" and (_FOR_PROGRAMS.fullmatch(name) or _CODE_OR_DATA.match(text)) else found


def with_kind(chosen: dict[str, Any], kind: Kind | None) -> dict[str, Any]:
    """The options for a file of some kind. Whether a text is Markdown is for its writer to say."""
    if kind in (None, "text") or (kind == "markdown" and "kind" in chosen):
        return chosen
    return chosen | {"kind": kind}


def prose(source: str, kind: Kind) -> Prose:
    return Prose(source, _KINDS[kind].outline(source))
