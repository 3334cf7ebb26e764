"""The extension's packages for the stores of Chrome and Firefox."""

import json
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from kugiri.bundled import EXTENSION

# One manifest serves both browsers unpacked, but each store objects to the other's keys.
_FOREIGN_KEYS = {
    "chrome": {"scripts", "browser_specific_settings"},
    "firefox": {"service_worker", "minimum_chrome_version"},
}
_ASSETS = {".css", ".html", ".js", ".json", ".png", ".svg"}


def write_packages(folder: Path) -> list[Path]:
    """Writes one zip for each store. The same files always give the same bytes."""
    folder.mkdir(parents=True, exist_ok=True)
    return [_write_package(folder, store, foreign) for store, foreign in _FOREIGN_KEYS.items()]


def _write_package(folder: Path, store: str, foreign: set[str]) -> Path:
    files = {
        path.relative_to(EXTENSION).as_posix(): path.read_bytes()
        for path in EXTENSION.rglob("*")
        if path.suffix in _ASSETS and not path.name.startswith(".")
    }
    manifest = json.loads(
        files["manifest.json"],
        object_hook=lambda table: {key: value for key, value in table.items() if key not in foreign},
    )
    files["manifest.json"] = json.dumps(manifest, indent=2).encode()
    target = folder / f"kugiri-{manifest['version']}-{store}.zip"
    with ZipFile(target, "w") as package:
        for name, data in sorted(files.items()):
            package.writestr(ZipInfo(name), data, ZIP_DEFLATED)
    return target
