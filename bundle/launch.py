"""The app's entry: the tray on a double click, and the `kugiri` command when it is given arguments."""

import os
import sys
from contextlib import suppress
from pathlib import Path

from kugiri import bundled
from kugiri.impressiveness.teaching import labels


def settle(extension: Path) -> Path:
    """Keeps a copy of the extension in the data folder.

    A browser knows a loaded extension by its folder, and would lose it, with its options, whenever the app
    is moved or replaced.
    """
    copy = labels.folder() / "extension"
    copy.parent.mkdir(mode=0o700, parents=True, exist_ok=True)  # the labels will be there
    for file in filter(Path.is_file, extension.rglob("*")):
        target, data = copy / file.relative_to(extension), file.read_bytes()
        if not target.is_file() or target.read_bytes() != data:
            target.parent.mkdir(parents=True, exist_ok=True)
            target.write_bytes(data)
    return copy


if __name__ == "__main__":
    if sys.platform == "linux":  # or the browser that it opens would load the app's libraries
        os.environ.pop("LD_LIBRARY_PATH", None)
        if original := os.environ.pop("LD_LIBRARY_PATH_ORIG", None):
            os.environ["LD_LIBRARY_PATH"] = original
    with suppress(OSError):  # with a read-only home, the app's own folder serves
        bundled.EXTENSION = settle(bundled.EXTENSION)
    if len(sys.argv) == 1:
        sys.argv += ["tray", "--dialogs"]

    from kugiri import cli  # only now, since its modules read where the extension is

    cli.main()
