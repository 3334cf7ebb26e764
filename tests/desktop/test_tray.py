"""The real icon and menu: on a virtual screen, in a tray, worked with the mouse and the keys."""

import ctypes.util
import gc
import os
import re
import shutil
import signal
import socket
import subprocess
import sys
import time
from contextlib import ExitStack, contextmanager
from types import SimpleNamespace

import pytest
from PIL import ImageGrab

from kugiri import client
from kugiri.desktop.native import Pystray
from kugiri.desktop.tray import Tray
from kugiri.protocol import Refusal

KUGIRI = [sys.executable, "-m", "kugiri"]
WITHOUT_INDICATOR = "import kugiri.desktop.gtk as g, kugiri.cli as c; g._INDICATORS = (); c.main()"
MENU = ["desk", "extension", "pause", "login", "quit"]
BLUE, GREY = (0x28, 0x50, 0xA7), (0x76, 0x7B, 0x85)

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="it drives X11")


def until(condition):
    deadline = time.monotonic() + 120
    while not (value := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.02)
    return value


@contextmanager
def running(command, **popen):
    with subprocess.Popen(command, **popen) as process:
        try:
            yield process
        finally:
            process.terminate()


@pytest.fixture(scope="module")
def display():
    for program in ("Xvfb", "trayer", "xdotool"):
        if not shutil.which(program):
            pytest.skip(f"{program} is not installed")
    screen = ["Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", "640x480x24"]
    with running(screen, stdout=subprocess.PIPE) as server:
        name = f":{int(server.stdout.readline())}"
        tray = ["trayer", "--edge", "top", "--align", "left", "--widthtype", "request", "--height", "32"]
        with running(tray, env={"PATH": os.environ["PATH"], "DISPLAY": name}):
            yield name
            gc.collect()  # pystray closes its connection when an icon is collected


class Writer:
    """Someone at that screen, with an empty home and a browser that notes what it is asked to open."""

    def __init__(self, display, home, stack):
        self.display, self.home, self._stack = display, home, stack
        browser = home / "browser"
        browser.write_text('#!/bin/sh\necho "$1" >> "$HOME/opened"\n')
        browser.chmod(0o755)
        (home / "opened").touch()
        self.environment = {
            "PATH": os.environ["PATH"],
            "HOME": str(home),
            "DISPLAY": display,
            "BROWSER": str(browser),
            "DBUS_SESSION_BUS_ADDRESS": "disabled:",
            "NO_AT_BRIDGE": "1",
        }

    def launch(self, *arguments, program=KUGIRI):
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
        return self._stack.enter_context(
            running([*program, "tray", *arguments], env=self.environment, **pipes)
        )

    def start(self, program=KUGIRI):
        process = self.launch("--port", "0", program=program)
        port = int(re.search(r"127\.0\.0\.1:(\d+)", process.stdout.readline())[1])
        until(lambda: self.sees(BLUE))
        return process, port

    def sees(self, colour):
        corner = ImageGrab.grab((0, 0, 32, 32), xdisplay=self.display)
        return any(each == colour and count > 50 for count, each in corner.getcolors(1024))

    def do(self, *command):
        return subprocess.run(["xdotool", *command], env=self.environment, capture_output=True).stdout

    def choose(self, item):
        def menu_is_open():
            return ImageGrab.grab((8, 48, 16, 56), xdisplay=self.display).getbbox()

        self.do("mousemove", "12", "12", "click", "3")
        until(menu_is_open)
        self.do("key", "Home", *["Down"] * MENU.index(item), "Return")
        until(lambda: not menu_is_open())

    def opened(self, count):
        until(lambda: (self.home / "opened").read_text().count("\n") >= count)
        return (self.home / "opened").read_text().split()


@pytest.fixture
def writer(display, tmp_path):
    home = tmp_path / "山田"
    home.mkdir()
    with ExitStack() as stack:
        yield Writer(display, home, stack)


@pytest.mark.parametrize("library", ["ayatana-appindicator3", "gtk-3"])
def test_every_item_of_the_menu(writer, library):
    if not ctypes.util.find_library(library):
        pytest.skip(f"lib{library} is not installed")
    process, port = writer.start([sys.executable, "-c", WITHOUT_INDICATOR] if library == "gtk-3" else KUGIRI)
    url = f"http://127.0.0.1:{port}"
    assert writer.opened(1) == [f"{url}/guide"]
    assert (writer.home / ".local/share/kugiri").stat().st_mode & 0o077 == 0, "the labels will be there"
    writer.choose("desk")
    assert writer.opened(2)[-1] == f"{url}/"
    writer.choose("extension")
    assert writer.opened(3)[-1] == f"{url}/guide"

    with client.Client(port) as editor:
        writer.choose("pause")
        until(lambda: writer.sees(GREY))
        with pytest.raises(Refusal, match="paused"):
            editor.analyze("元気です")
        writer.choose("pause")
        until(lambda: writer.sees(BLUE))
        assert editor.analyze("元気です").formatted == "元気です"

    entry = writer.home / ".config/autostart/kugiri.desktop"
    writer.choose("login")
    until(entry.exists)
    writer.choose("login")
    until(lambda: not entry.exists())

    writer.choose("quit")
    assert "Traceback" not in process.communicate(timeout=120)[1]
    assert process.returncode == 0
    assert client.health(port) is None


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_a_later_launch_shows_no_guide_a_second_opens_the_desk_and_a_signal_ends_it(writer, number):
    mark = writer.home / ".local/share/kugiri/guide-shown"
    mark.parent.mkdir(parents=True)
    mark.touch()
    process, port = writer.start()
    assert writer.launch("--port", str(port)).wait(120) == 0
    assert writer.opened(1) == [f"http://127.0.0.1:{port}"]
    process.send_signal(number)
    assert process.wait(120) == 0


def test_a_failure_with_no_terminal_is_shown_in_a_dialog(writer):
    with socket.create_server(("127.0.0.1", 0)) as other:
        process = writer.launch("--dialogs", "--port", str(other.getsockname()[1]))
        other.accept()[0].close()  # it asks whether this is a kugiri
        dialog = until(lambda: writer.do("search", "--onlyvisible", "--name", "^kugiri$")).split()[0]
    writer.do("mousemove", "--window", dialog, "20", "20", "key", "Escape")
    assert "in use by another program" in process.communicate(timeout=120)[1]
    assert process.returncode == 2


def test_with_no_display_it_points_to_serve(tmp_path):
    environment = {"HOME": str(tmp_path), "XDG_RUNTIME_DIR": str(tmp_path)}
    done = subprocess.run([*KUGIRI, "tray"], env=environment, capture_output=True, text=True, timeout=120)
    assert done.returncode == 2
    assert re.fullmatch(r"kugiri: Cannot show the icon: .*`kugiri serve`.*\n", done.stderr)


@pytest.mark.parametrize(("japanese", "pause"), [(True, "一時停止"), (False, "Pause")])
def test_the_menu_that_pystray_is_given_on_macos_and_windows(display, monkeypatch, japanese, pause):
    monkeypatch.setenv("DISPLAY", display)
    monkeypatch.setenv("PYSTRAY_BACKEND", "xorg")
    desktop, daemon = Pystray(), SimpleNamespace(paused=False)
    desktop.japanese = japanese
    desktop.draw(Tray(desktop, daemon).appearance)

    def items():
        return {item.text: item for item in desktop.icon.menu}

    title, image = desktop.icon.title, desktop.icon.icon.tobytes()
    assert not items()[title].enabled
    assert [item.checked for item in items().values() if item.default] == [None]
    items()[pause](desktop.icon)
    assert daemon.paused and items()[pause].checked
    assert desktop.icon.title != title and desktop.icon.icon.tobytes() != image
    items()[pause](desktop.icon)
    assert not daemon.paused and items()[pause].checked is False
