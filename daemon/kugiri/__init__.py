"""Commas, linefeeds and impressiveness scores for Japanese drafts.

>>> import kugiri
>>> kugiri.format("雨が降ってきたので今日は家で本を読むことにします。")
'雨が降ってきたので、今日は家で本を読むことにします。'
"""

import os
import threading
from functools import cache
from typing import TYPE_CHECKING, Unpack

from kugiri.analysis import Analysis
from kugiri.errors import KugiriError
from kugiri.options import Keywords, Options

if TYPE_CHECKING:
    from kugiri.engine import Engine

__all__ = ["Analysis", "KugiriError", "Options", "analyze", "format", "score"]
__version__ = "0.1.0"

# Read when onnxruntime is imported. Without it, onnxruntime stores a device id and reports to Microsoft.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"

_TURN = threading.Lock()  # an engine serves one thread at a time


def format(text: str, **options: Unpack[Keywords]) -> str:
    """The text with commas and linefeeds inserted."""
    with _TURN:
        return _engine().format(text, Options.of(**options))


def score(text: str) -> float:
    """How impressive the text's best sentence is, from 0 to 100."""
    with _TURN:
        return _engine().score(text)


def analyze(text: str, **options: Unpack[Keywords]) -> Analysis:
    """The formatted text with its edits, each sentence's score, and hints. Offsets count code points."""
    with _TURN:
        return _engine().analyze(text, Options.of(**options))


@cache
def _engine() -> "Engine":
    from kugiri.engine import Engine  # not before, so that importing kugiri loads no model's library

    return Engine()
