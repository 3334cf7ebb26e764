"""`kugiri format`."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from kugiri.analysis import Edit, apply
from kugiri.cli.drafts import STDIN, Drafts, taking_drafts
from kugiri.cli.terminal import coloured, complain, write
from kugiri.errors import KugiriError
from kugiri.options import Options

if TYPE_CHECKING:
    from kugiri.documents import Document
    from kugiri.engine import Engine

_DIFF_COLOURS = {"+": "green", "-": "red", "@": "cyan"}


@taking_drafts
def format(
    drafts: Drafts,
    check: Annotated[
        bool, typer.Option("--check", help="Name the files that would change; exit 1 if any.")
    ] = False,
    diff: Annotated[bool, typer.Option("--diff", help="Print the changes as a unified diff.")] = False,
    in_place: Annotated[
        bool, typer.Option("--in-place", "-i", help="Change the files, keeping their encoding and mode.")
    ] = False,
    output: Annotated[
        Path | None,
        typer.Option("--output", "-o", metavar="FILE", help="Write the result to this file instead."),
    ] = None,
) -> None:
    """Insert commas and linefeeds."""
    from kugiri.cli import saving

    output = None if output == STDIN else output  # `--output -` is standard output
    if sum([check or diff, in_place, drafts.json, output is not None]) > 1:
        raise KugiriError("Choose one of --in-place, --output, --json, and --check or --diff.")
    if output and len(drafts.paths) > 1:
        raise KugiriError("--output takes one file to format. To change several, use --in-place.")
    if in_place and STDIN in drafts.paths:
        raise KugiriError("--in-place needs files: it cannot change standard input.")
    changed = False

    def show(path: Path, document: "Document", engine: "Engine", options: Options) -> None:
        nonlocal changed
        edits = document.allowed(engine.edits(document.text, options))
        changed |= bool(edits)
        if not (check or diff or in_place or output):
            _print(document, edits, titled=len(drafts.paths) > 1)
        if check and edits:
            complain(f"{document.name} would change")
        if diff:
            _print_diff(document, edits)
        if in_place:
            saving.save(path, document, edits)
        if output:
            saving.save_as(output, path, document, edits)

    drafts.each(show, writing=in_place or output is not None)
    if check and changed:
        raise typer.Exit(1)


def _print(document: "Document", edits: "list[Edit]", titled: bool) -> None:
    text = apply(document.text, (Edit(edit.start, edit.end, coloured(edit.text, "green")) for edit in edits))
    if titled:
        text = f"==> {document.name} <==\n{text}"
    write(text if text.endswith("\n") or not (titled or sys.stdout.isatty()) else text + "\n")


def _print_diff(document: "Document", edits: "list[Edit]") -> None:
    from kugiri.cli.diffs import unified

    lines = unified(document.name, document.text, edits)
    write(
        "".join(
            coloured(line, _DIFF_COLOURS[line[0]]) if line[0] in _DIFF_COLOURS else line for line in lines
        )
    )
