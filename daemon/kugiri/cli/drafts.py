"""The files and options that `format`, `score` and `hints` share."""

import inspect
import os
from collections.abc import Callable
from dataclasses import dataclass
from functools import wraps
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Literal

import msgspec
import typer
from typer import Option

from kugiri.cli.terminal import FAILED, complain, write
from kugiri.errors import KugiriError
from kugiri.options import Density, Kind, Locale, Method, Network, Occasion, Options, Style, checked

if TYPE_CHECKING:
    from kugiri.documents import Document
    from kugiri.engine import Engine

_LONGEST_DRAFT = 1_000_000  # a long novel, whose parses take most of a gigabyte
STDIN = Path("-")

Encoding = Annotated[str | None, Option(metavar="NAME", help="Such as utf-8 or cp932. [default: detected]")]


@dataclass
class Drafts:
    """Each field is an argument of the three commands. None leaves an option to its default."""

    files: Annotated[
        list[Path] | None,
        typer.Argument(
            readable=False,
            metavar="[FILE]...",
            help="Text, Markdown, Word or subtitle files. [default: standard input]",
        ),
    ] = None
    style: Annotated[Style | None, Option("--style", "-s", help="[default: post]")] = None
    commas: Annotated[bool | None, Option(help="Insert commas. [default: on]")] = None
    linefeeds: Annotated[
        bool | None,
        Option(help="Insert linefeeds. [default: off for article, and for Markdown or Word with no width]"),
    ] = None
    width: Annotated[
        str | None,
        Option(
            "--width",
            "-w",
            metavar="N|none",
            help="In full-width columns. [default: 20 for speech and subtitles]",
        ),
    ] = None
    stops: Annotated[bool | None, Option(help="End each sentence with 。 or ？. [default: off]")] = None
    rewrite: Annotated[bool | None, Option(help="Decide the author's commas and linefeeds anew.")] = None
    network: Annotated[
        Literal[Network, "none"] | None, Option(help="Stay within this site's length limit.")
    ] = None
    density: Annotated[Density | None, Option(help="How readily commas go in. [default: normal]")] = None
    protected_words: Annotated[
        list[str] | None, Option("--protect", metavar="WORD", help="Keep this word whole. Repeatable.")
    ] = None
    kind: Annotated[Kind | None, Option(help="What the files are. [default: by their names]")] = None
    markdown: Annotated[bool | None, Option(help="The same as --kind markdown.")] = None
    split_cues: Annotated[
        bool | None, Option(help="Split a cue of subtitles that two lines cannot hold.")
    ] = None
    spaces: Annotated[bool | None, Option(help="In subtitles, write spaces for commas and full stops.")] = (
        None
    )
    method: Annotated[Method | None, Option(help="Whose method to use. [default: kugiri]")] = None
    occasion: Annotated[
        Literal[Occasion, "none"] | None, Option(help="What a speech is for, so that hints can suit it.")
    ] = None
    muted_hints: Annotated[
        list[str] | None, Option("--mute", metavar="KIND", help="Leave out this kind of hint. Repeatable.")
    ] = None
    locale: Annotated[Locale | None, Option(help="The language of hints. [default: ja]")] = None
    encoding: Encoding = None
    json: Annotated[bool, Option("--json", help="Print the API's reply, one line for each file.")] = False

    @property
    def paths(self) -> list[Path]:
        return self.files or [STDIN]

    def each(
        self, show: Callable[[Path, "Document", "Engine", Options], None], writing: bool = False
    ) -> None:
        """Shows each file, unless its JSON is asked for. A file that fails does not stop the rest.

        With `writing`, a file that may not be prose is refused.
        """
        from kugiri import documents, settings

        chosen, defaults = self._chosen(), settings.load().options
        engine = None
        failed = False
        for path in self.paths:
            try:
                document = read(path, self.encoding, _LONGEST_DRAFT)
                for_file = documents.with_kind(chosen, self._kind(path, document, writing))
                if engine is None:  # not before, so that a wrong file name is told at once
                    from kugiri.engine import Engine

                    engine = Engine(personal=True)
                (_print_json if self.json else show)(path, document, engine, Options(**(defaults | for_file)))
            except KugiriError as error:
                advice = " If it is text, name its encoding with --encoding."
                complain(f"{error}{advice if error.code == 'unknown_encoding' else ''}")
                failed = True
        if failed:
            raise typer.Exit(FAILED)

    def _chosen(self) -> dict[str, Any]:
        given = {name: getattr(self, name) for name in Options.__struct_fields__}
        chosen = {
            name: None if value == "none" else value for name, value in given.items() if value is not None
        }
        return checked(chosen, strings=True)

    def _kind(self, path: Path, document: "Document", writing: bool) -> Kind | None:
        from kugiri import documents

        kind = document.kind or documents.kind_of(path.name, text=document.text)
        if kind is None and writing and not (self.kind or self.markdown):
            raise KugiriError(
                f"{document.name} is not a kind of file that kugiri knows, so nothing was written. "
                "If it is prose, say which kind with --kind, as in --kind text."
            )
        return kind


def read(path: Path, encoding: str | None, limit: int | None = None) -> "Document":
    """`limit` is in characters."""
    from kugiri import documents

    name = "standard input" if path == STDIN else typer.format_filename(path)
    if path == STDIN and os.isatty(0):
        complain("Reading standard input. End it with Ctrl-D (on Windows, Ctrl-Z and Enter).")
    try:
        with open(0, "rb", closefd=False) if path == STDIN else path.open("rb") as file:
            data = file.read(documents.MAX_FILE_BYTES + 1)
    except OSError as error:
        cause = "Is a directory" if path.is_dir() else error.strerror  # Windows says "Permission denied"
        raise KugiriError(f"Cannot read {name}: {cause}") from None
    document = documents.read(data, name, encoding, limit or documents.MAX_FILE_BYTES)
    if document.unread:
        complain(document.notice)
    return document


def taking_drafts(command: Callable[..., None]) -> Callable[..., None]:
    """Shows typer the fields of `Drafts` in the place of the command's first parameter."""
    shared = inspect.signature(Drafts).parameters
    _, *own = inspect.signature(command).parameters.values()
    parameters = [*own, *shared.values()]

    @wraps(command)
    def run(**arguments: Any) -> None:
        command(Drafts(**{name: arguments.pop(name) for name in shared}), **arguments)

    run.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
    run.__annotations__ = {parameter.name: parameter.annotation for parameter in parameters}
    return run


def _print_json(path: Path, document: "Document", engine: "Engine", options: Options) -> None:
    from kugiri.protocol import Reply

    analysis = engine.analyze(document.text, options)
    reply = Reply.of(analysis, document.text, None if path == STDIN else document.name)
    write(msgspec.json.encode(reply).decode() + "\n")
