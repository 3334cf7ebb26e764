"""The app's entry. `bundle/build.py` checks the app itself, each time that it builds one."""

import os
import runpy
import subprocess
import sys
from pathlib import Path

LAUNCH = Path(__file__).parents[1] / "bundle/launch.py"


def launch(home, *arguments):
    environment = {"PATH": os.environ["PATH"], "HOME": str(home), "XDG_RUNTIME_DIR": str(home)}
    command = [sys.executable, LAUNCH, *arguments]
    return subprocess.run(command, env=environment, capture_output=True, text=True, timeout=120)


def test_the_browser_is_sent_to_a_copy_of_the_extension_in_the_home(tmp_path):
    folder = Path(launch(tmp_path, "extension").stdout.splitlines()[0])
    assert folder.is_relative_to(tmp_path)
    assert (folder / "manifest.json").is_file()
    assert folder.parent.stat().st_mode & 0o077 == 0, "the labels will be there"


def test_an_upgrade_from_another_place_refreshes_the_same_copy(tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.delenv("XDG_DATA_HOME", raising=False)
    settle = runpy.run_path(LAUNCH)["settle"]
    copies = []
    for version in ("old", "new"):
        (tmp_path / version / "ui").mkdir(parents=True)
        (tmp_path / version / "ui/dom.js").write_text(version)
        copies.append(settle(tmp_path / version))
    assert copies[0] == copies[1]
    assert (copies[0] / "ui/dom.js").read_text() == "new"


def test_a_home_that_cannot_be_written_stops_nothing(tmp_path):
    (tmp_path / "file").touch()
    assert Path(launch(tmp_path / "file", "extension").stdout.splitlines()[0], "manifest.json").is_file()
