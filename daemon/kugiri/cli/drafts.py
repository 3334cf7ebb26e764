"""The files and options that `format`, `score` and `hints` share."""

import inspect
import os
from collections.abc import Callable
from dataclasses import dataclass
from functools import wraps
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Literal

import typer
from typer import Option

from kugiri.cli.terminal import FAILED, complain, write
from kugiri.errors import KugiriError
from kugiri.options import MARKDOWN_SUFFIXES, Density, Network, Style

if TYPE_CHECKING:
    from kugiri.documents import Document
    from kugiri.protocol import Choices, Reply

MAX_CHARACTERS = 1_000_000  # a long novel, whose parses take most of a gigabyte
STDIN = Path("-")


@dataclass
class Drafts:
    """Each field is an argument of the three commands. None leaves an option to its default."""

    files: Annotated[
        list[Path] | None,
        typer.Argument(
            readable=False,
            metavar="[FILE]...",
            help="Text, Markdown or Word files. [default: standard input]",
        ),
    ] = None
    style: Annotated[Style | None, Option("--style", "-s", help="[default: post]")] = None
    commas: Annotated[bool | None, Option(help="Insert commas. [default: on]")] = None
    linefeeds: Annotated[bool | None, Option(help="Insert linefeeds. [default: on, but off for article]")] = (
        None
    )
    width: Annotated[
        str | None,
        Option("--width", "-w", metavar="N|none", help="In full-width columns. [default: 20 for speech]"),
    ] = None
    rewrite: Annotated[bool | None, Option(help="Decide the author's commas and linefeeds anew.")] = None
    network: Annotated[Literal[Network, "none"] | None, Option(help="Stay within its length limit.")] = None
    density: Annotated[Density | None, Option(help="How readily commas go in. [default: normal]")] = None
    protected_words: Annotated[
        list[str] | None, Option("--protect", metavar="WORD", help="Keep this word whole. Repeatable.")
    ] = None
    markdown: Annotated[
        bool | None, Option(help="Keep Markdown's structure. [default: on for .md files]")
    ] = None
    muted_hints: Annotated[
        list[str] | None, Option("--mute", metavar="KIND", help="Leave out this kind of hint. Repeatable.")
    ] = None
    locale: Annotated[Literal["ja", "en"] | None, Option(help="The language of hints. [default: ja]")] = None
    encoding: Annotated[
        str | None, Option(metavar="NAME", help="Such as utf-8 or cp932. [default: detected]")
    ] = None
    json: Annotated[bool, Option("--json", help="Print the API's reply, one line for each file.")] = False

    @property
    def paths(self) -> list[Path]:
        return self.files or [STDIN]

    def each(self, show: Callable[[Path, "Document", "Reply"], None]) -> None:
        """Shows each file's reply, with offsets in code points. A file that fails does not stop the rest."""
        from kugiri import settings

        choices, loaded = self._choices(), settings.load()
        service = None
        failed = False
        for path in self.paths:
            try:
                document = self._read(path)
            except KugiriError as error:
                complain(error)
                failed = True
                continue
            if service is None:  # not before, so that a wrong file name is told at once
                from kugiri.service import Service

                service = Service.load(loaded)
            reply = service.analyze(document.text, _for_file(choices, path))
            try:
                if self.json:
                    _print_json(path, document, reply)
                else:
                    show(path, document, reply)
            except KugiriError as error:
                complain(error)
                failed = True
        if failed:
            raise typer.Exit(FAILED)

    def _choices(self) -> "Choices":
        import msgspec

        from kugiri.protocol import Choices, explained

        given = {name: getattr(self, name) for name in Choices.__struct_fields__}
        chosen = {
            name: None if value == "none" else value for name, value in given.items() if value is not None
        }
        try:
            return msgspec.convert(chosen, Choices, strict=False)
        except msgspec.ValidationError as error:
            raise KugiriError(explained(error)) from None

    def _read(self, path: Path) -> "Document":
        from kugiri import documents

        name = "standard input" if path == STDIN else typer.format_filename(path)
        if path == STDIN and os.isatty(0):
            complain("Reading standard input. End it with Ctrl-D (on Windows, Ctrl-Z and Enter).")
        try:
            with open(0, "rb", closefd=False) if path == STDIN else path.open("rb") as file:
                data = file.read(documents.MAX_BYTES + 1)
            document = documents.read(data, name, self.encoding)
        except OSError as error:
            raise KugiriError(f"Cannot read {name}: {error.strerror}") from None
        except documents.Undecodable as error:
            raise KugiriError(f"{error} If it is text, name its encoding with --encoding.") from None
        if len(document.text) > MAX_CHARACTERS:
            raise KugiriError(f"{name} is too long: the limit is {MAX_CHARACTERS:,} characters. Split it.")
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


def _for_file(choices: "Choices", path: Path) -> "Choices":
    from msgspec import UNSET, structs

    if choices.markdown is UNSET and path.suffix.lower() in MARKDOWN_SUFFIXES:
        return structs.replace(choices, markdown=True)
    return choices


def _print_json(path: Path, document: "Document", reply: "Reply") -> None:
    import msgspec

    from kugiri import utf16

    reply.id = None if path == STDIN else document.name
    utf16.convert(reply, document.text)
    write(msgspec.json.encode(reply).decode() + "\n")
