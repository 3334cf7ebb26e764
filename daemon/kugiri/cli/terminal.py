"""What the commands print."""

import os
import re
import sys

import typer

from kugiri.errors import KugiriError

FAILED = 2  # the exit status of any error; 1 is for `format --check`

_LINE_END = re.compile(r"\r?\n")
_CONTROL = re.compile("[\0-\x1f\x7f-\x9f\u2028\u2029]")


def write(text: str) -> None:
    """Prints text as it is, where `typer.echo` would strip what looks like colour from a draft."""
    try:
        sys.stdout.write(text)
        sys.stdout.flush()
    except BrokenPipeError:
        raise  # typer ends quietly, as `| head` expects
    except OSError as error:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or the flush at exit fails again
        raise KugiriError(f"Cannot write the output: {error.strerror}") from None


def complain(message: object) -> None:
    print(f"kugiri: {message}", file=sys.stderr)


def coloured(text: str, colour: str) -> str:
    if not sys.stdout.isatty() or os.environ.get("NO_COLOR"):
        return text
    return typer.style(text, fg=colour, bold=True)


def one_line(text: str) -> str:
    """A piece of a draft for a report, where it must neither break the line nor command the terminal."""
    return _CONTROL.sub(" ", _LINE_END.sub("", text))
