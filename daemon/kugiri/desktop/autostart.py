"""Starting the tray at login: a desktop entry on Linux, a launch agent on macOS, a Run value on Windows."""

import plistlib
import re
import subprocess
import sys
from contextlib import suppress
from pathlib import Path, PureWindowsPath

import platformdirs

from kugiri.errors import KugiriError

_AGENT = "local.kugiri.tray"
_RUN_KEY = r"Software\Microsoft\Windows\CurrentVersion\Run"


def enabled() -> bool:
    """Whether this copy of kugiri starts at login. An entry for one that has moved does not count."""
    try:
        return _read() == entry(sys.platform)
    except (OSError, KugiriError):
        return False


def switch(on: bool) -> None:
    try:
        if on:
            _write(entry(sys.platform))
        else:
            with suppress(FileNotFoundError):
                _remove()
    except OSError as error:
        raise KugiriError(f"Cannot change {place()}: {error.strerror}") from None


def entry(platform: str) -> bytes:
    """What a system is given to start the tray with."""
    program, frozen = sys.executable, hasattr(sys, "frozen")
    arguments = [*([] if frozen else ["-m", "kugiri"]), "tray", "--dialogs"]
    if platform == "win32":
        windowless = PureWindowsPath(program).with_name("kugiri.exe" if frozen else "pythonw.exe")
        return subprocess.list2cmdline([str(windowless), *arguments]).encode()
    if platform == "darwin":
        if "/AppTranslocation/" in program:  # macOS runs a download from a path that will not last
            raise KugiriError("Move kugiri to the Applications folder and open it from there first.")
        agent = {
            "Label": _AGENT,
            "ProgramArguments": [program, *arguments],
            "RunAtLoad": True,
            "ProcessType": "Interactive",  # or launchd throttles it
        }
        return plistlib.dumps(agent)
    line = " ".join([_quoted(program), *arguments])
    text = f"[Desktop Entry]\nType=Application\nName=kugiri\nExec={line}\nTerminal=false\n"
    return text.encode(errors="surrogateescape")


def _quoted(argument: str) -> str:
    """By the Desktop Entry Specification: quoted as an argument, and then escaped as a string."""
    quoted = re.sub(r'["`$\\]', r"\\\g<0>", argument).replace("%", "%%")
    return '"' + quoted.replace("\\", "\\\\").replace("\n", "\\n") + '"'


if sys.platform == "win32":
    import winreg

    def place() -> str:
        return rf"HKEY_CURRENT_USER\{_RUN_KEY}\kugiri"

    def _read() -> bytes:
        with winreg.OpenKey(winreg.HKEY_CURRENT_USER, _RUN_KEY) as key:
            return str(winreg.QueryValueEx(key, "kugiri")[0]).encode()

    def _write(data: bytes) -> None:
        with winreg.CreateKey(winreg.HKEY_CURRENT_USER, _RUN_KEY) as key:
            winreg.SetValueEx(key, "kugiri", 0, winreg.REG_SZ, data.decode())

    def _remove() -> None:
        with winreg.OpenKey(winreg.HKEY_CURRENT_USER, _RUN_KEY, access=winreg.KEY_SET_VALUE) as key:
            winreg.DeleteValue(key, "kugiri")

else:

    def place() -> Path:
        if sys.platform == "darwin":
            return Path.home() / "Library/LaunchAgents" / f"{_AGENT}.plist"
        return platformdirs.user_config_path("autostart") / "kugiri.desktop"

    def _read() -> bytes:
        return place().read_bytes()

    def _write(data: bytes) -> None:
        place().parent.mkdir(parents=True, exist_ok=True)
        place().write_bytes(data)

    def _remove() -> None:
        place().unlink()
