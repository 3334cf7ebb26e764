"""The user's own scorer: the shipped one with a correction."""

from collections.abc import Hashable
from pathlib import Path

import platformdirs

from kugiri import weights
from kugiri.impressiveness.scorer import Scorer


def _path() -> Path:
    return platformdirs.user_data_path("kugiri", appauthor=False) / "personal.json"


def stamp() -> Hashable:
    """Changes whenever `current_scorer` would."""
    try:
        stat = _path().stat()
    except OSError:
        return None
    return stat.st_ino, stat.st_mtime_ns


def current_scorer() -> Scorer:
    scorer = Scorer.load(weights.SHIPPED)
    if stamp() is not None:
        for name, change in weights.read(_path(), dict[str, float]).items():
            scorer.weights[name] = scorer.weights.get(name, 0.0) + change
    return scorer
