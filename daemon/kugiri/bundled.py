"""The folders that ship beside the code: inside the package in a wheel, at the root in a checkout."""

from pathlib import Path

_PACKAGE = Path(__file__).parent
_ROOT = _PACKAGE / "_bundled" if (_PACKAGE / "_bundled").is_dir() else _PACKAGE.parents[1]

MODELS = _PACKAGE / "models"
DESK = _ROOT / "desk"
EXTENSION = _ROOT / "extension"
SHARED = _ROOT / "shared"
