"""`kugiri tray`, `kugiri autostart` and `kugiri lsp`."""

import signal
from typing import Annotated, Literal

import typer

from kugiri.cli.daemon import Port, settings_with
from kugiri.cli.terminal import write
from kugiri.errors import KugiriError, fault_report


def tray(
    port: Port = None,
    dialogs: Annotated[
        bool, typer.Option("--dialogs", help="Show a failure in a dialog too, where there is no terminal.")
    ] = False,
) -> None:
    """Run the daemon behind an icon. If it is running already, open the desk."""
    from kugiri.desktop.tray import connect, report_failure, run

    desktop = connect()
    try:
        run(desktop, settings_with(port))
    except KeyboardInterrupt:  # before the icon is up
        pass
    except Exception as error:
        if dialogs:
            known = isinstance(error, KugiriError | OSError)
            report_failure(desktop, str(error) if known else fault_report(error))
        raise


def autostart(
    state: Annotated[Literal["on", "off"] | None, typer.Argument(help="[default: show which it is]")] = None,
) -> None:
    """Start the tray at login, or stop doing so."""
    from kugiri.desktop import autostart

    if state is not None:
        autostart.switch(state == "on")
    write(f"autostart is on: {autostart.place()}\n" if autostart.enabled() else "autostart is off\n")


def lsp(
    stdio: Annotated[bool, typer.Option("--stdio", hidden=True)] = True,  # VS Code passes it to every server
) -> None:
    """Run the language server, on standard input and output."""
    from kugiri.lsp.server import server

    signal.signal(signal.SIGINT, signal.SIG_DFL)  # or Ctrl-C waits for the thread that reads the input
    raise typer.Exit(0 if server.serve() else 1)
