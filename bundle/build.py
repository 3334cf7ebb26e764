"""Builds the app for this system, runs it with no Python on the path, and packs it in dist/."""

import json
import os
import platform
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

from kugiri import __version__

ROOT = Path(__file__).resolve().parents[1]
DIST = ROOT / "dist"
SYSTEM, FOLDER, PROGRAM = {
    "linux": ("linux", "kugiri", "kugiri"),
    "darwin": ("macos", "kugiri.app", "Contents/MacOS/kugiri"),
    "win32": ("windows", "kugiri", "kugiri-cli.exe"),
}[sys.platform]
DRAFT = "朝から山に登ったのですが途中で雨が降ってきたので頂上まで行くのはあきらめて帰りました。"


def build() -> None:
    places = ["--distpath", DIST, "--workpath", ROOT / "build"]
    command = [sys.executable, "-m", "PyInstaller", "--noconfirm", *places, ROOT / "bundle/kugiri.spec"]
    subprocess.run(command, check=True)


def check(program: Path, home: str) -> None:
    """PyInstaller cannot tell that it has left a file out. Running the app can."""
    names = ("HOME", "USERPROFILE", "XDG_CONFIG_HOME", "XDG_DATA_HOME")
    environment = os.environ | dict.fromkeys(names, home) | {"PATH": ""}
    expected, said = (
        subprocess.check_output([*kugiri, "format", "-s", "speech"], input=DRAFT.encode(), env=environment)
        for kugiri in ([sys.executable, "-m", "kugiri"], [str(program)])
    )
    assert said == expected != DRAFT.encode()

    start = b'{"jsonrpc": "2.0", "id": 1, "method": "initialize", "params": {"capabilities": {}}}'
    message = b"Content-Length: %d\r\n\r\n%s" % (len(start), start)
    editor = subprocess.run([program, "lsp"], input=message, env=environment, stdout=subprocess.PIPE)
    assert b"hoverProvider" in editor.stdout

    fetch = build_opener(ProxyHandler({})).open
    with subprocess.Popen([program, "serve", "--port=0"], env=environment, stdout=subprocess.PIPE) as daemon:
        try:
            assert daemon.stdout
            url = re.findall(r"http://\S+", daemon.stdout.readline().decode())[0]
            assert fetch(f"{url}/v1/format?style=speech", DRAFT.encode()).read() == expected
            for page in ("/", "/guide", "/ui/theme.css"):
                assert fetch(url + page).read()
            assert Path(json.load(fetch(f"{url}/desk/extension"))["folder"], "manifest.json").is_file()
        finally:
            daemon.terminate()


def pack() -> str:
    name = DIST / f"kugiri-{__version__}-{SYSTEM}-{platform.machine().lower()}"
    if SYSTEM == "macos":  # ditto keeps the links and the signature, which zipfile would lose
        subprocess.run(["ditto", "-c", "-k", "--keepParent", DIST / FOLDER, f"{name}.zip"], check=True)
        return f"{name}.zip"
    return shutil.make_archive(str(name), "gztar" if SYSTEM == "linux" else "zip", DIST, FOLDER)


if __name__ == "__main__":
    build()
    with tempfile.TemporaryDirectory() as home:
        check(DIST / FOLDER / PROGRAM, home)
    print(pack())
