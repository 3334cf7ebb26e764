import pytest

from kugiri.impressiveness.teaching import labels
from kugiri.syntax.tokens import Tokenizer


@pytest.fixture(autouse=True)
def data(tmp_path, monkeypatch):
    """The user's data folder, empty."""
    monkeypatch.setattr(labels, "folder", lambda: tmp_path / "data")
    return tmp_path / "data"


@pytest.fixture(scope="session")
def tokenizer():
    return Tokenizer()
