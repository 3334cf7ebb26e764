"""`kugiri extension`."""

from pathlib import Path
from typing import Annotated

import typer

from kugiri.bundled import EXTENSION
from kugiri.cli.terminal import write

_HOW_TO_LOAD = """\
{folder}

Chrome, Edge and other Chromium browsers
  1. Open chrome://extensions and switch on "Developer mode".
  2. Press "Load unpacked" and choose the folder above.

Firefox (until it restarts)
  1. Open about:debugging#/runtime/this-firefox.
  2. Press "Load Temporary Add-on" and choose manifest.json in the folder above.

Then run `kugiri serve`, and reload the page that you write on.
"""


def extension(
    zip_: Annotated[bool, typer.Option("--zip", help="Write packages for the two stores instead.")] = False,
    output: Annotated[
        Path, typer.Option("--output", "-o", metavar="FOLDER", file_okay=False, help="Where --zip writes.")
    ] = Path(),
) -> None:
    """Show where the browser extension is, and how to load it."""
    if not zip_:
        write(_HOW_TO_LOAD.format(folder=EXTENSION))
        return
    from kugiri.cli.packaging import write_packages

    write("".join(f"{path}\n" for path in write_packages(output)))
