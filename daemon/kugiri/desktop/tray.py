"""What the icon shows, and what its menu does."""

import sys
import threading
import webbrowser
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from kugiri import __version__
from kugiri.bundled import EXTENSION
from kugiri.desktop import autostart
from kugiri.desktop.shell import Appearance, Desktop, Item
from kugiri.errors import KugiriError
from kugiri.impressiveness.teaching import labels
from kugiri.server.app import AlreadyRunning
from kugiri.server.background import Background
from kugiri.settings import Settings

_RUNNING = EXTENSION / "icons/128.png"
_PAUSED = Path(__file__).with_name("paused.png")


def run(desktop: Desktop, settings: Settings) -> None:
    """Serves until the writer quits. If kugiri is running already, opens its desk."""
    try:
        daemon = Background(settings)
    except AlreadyRunning as running:
        print(f"{running}. Opening its desk.", flush=True)
        webbrowser.open(running.url)
        return
    with daemon:
        print(f"kugiri {__version__} is at {daemon.url} (quit from its icon)", flush=True)
        tray = Tray(desktop, daemon)
        if _first_time():
            tray.open("/guide")
        desktop.run(tray.appearance)


class Tray:
    def __init__(self, desktop: Desktop, daemon: Background) -> None:
        self._desktop, self._daemon = desktop, daemon

    def appearance(self) -> Appearance:
        say: Callable[[str, str], str] = partial(_say, self._desktop)
        paused, at_login = self._daemon.paused, autostart.enabled()
        if paused:
            state = say("kugiri は一時停止中です", "kugiri is paused")
        else:
            state = say("kugiri は動作中です", "kugiri is running")
        items = [
            Item(state),
            None,
            Item(say("デスクを開く", "Open the desk"), partial(self.open, "/"), default=True),
            Item(say("拡張機能を設定する", "Set up the extension"), partial(self.open, "/guide")),
            None,
            Item(say("一時停止", "Pause"), partial(self._pause, not paused), paused),
            Item(say("ログイン時に起動", "Start at login"), partial(self._at_login, not at_login), at_login),
            None,
            Item(say("終了", "Quit"), self._desktop.stop),
        ]
        return Appearance(_PAUSED if paused else _RUNNING, state, items)

    def open(self, page: str) -> None:
        # A browser named by $BROWSER is waited for, which would freeze the menu.
        threading.Thread(target=webbrowser.open, args=[self._daemon.url + page], daemon=True).start()

    def _pause(self, paused: bool) -> None:
        self._daemon.paused = paused

    def _at_login(self, on: bool) -> None:
        try:
            autostart.switch(on)
        except KugiriError as error:
            title = _say(self._desktop, "設定を変更できませんでした", "The setting was not changed")
            self._desktop.alert(title, str(error))


def connect() -> Desktop:
    if sys.platform == "darwin":
        from kugiri.desktop.native import MacOS as System
    elif sys.platform == "win32":
        from kugiri.desktop.native import Windows as System
    else:
        from kugiri.desktop.gtk import Gtk as System
    return System()


def report_failure(desktop: Desktop, message: str) -> None:
    desktop.alert(_say(desktop, "kugiri を起動できませんでした", "kugiri could not start"), message)


def _say(desktop: Desktop, japanese: str, english: str) -> str:
    return japanese if desktop.japanese else english


def _first_time() -> bool:
    """False where it cannot be remembered, or the guide would open at every login."""
    mark = labels.folder() / "guide-shown"
    with suppress(OSError):
        mark.parent.mkdir(mode=0o700, parents=True, exist_ok=True)  # the labels will be there
        mark.touch(exist_ok=False)
        return True
    return False
