import re
from pathlib import Path

import pytest

from kugiri import settings
from kugiri.errors import KugiriError
from kugiri.settings import Settings


@pytest.fixture
def file(tmp_path, monkeypatch):
    path = tmp_path / "settings.toml"
    monkeypatch.setattr(settings, "path", lambda: path)
    return path


def test_no_file_or_an_empty_one_gives_the_defaults(file):
    assert settings.load() == Settings(port=19190)
    assert not file.exists()
    file.touch()
    assert settings.load() == Settings(port=19190)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp932"])
def test_the_manuals_example_as_any_editor_saves_it(file, encoding):
    manual = (Path(__file__).parents[1] / "docs/settings.md").read_text("utf-8")
    file.write_text(re.search("```toml\n(.*?)```", manual, re.S)[1], encoding, newline="\r\n")
    loaded = settings.load()
    assert (loaded.port, loaded.allowed_origins) == (19191, ("http://localhost:3000",))
    assert loaded.options == {
        "style": "speech",
        "width": 16,
        "protected_words": ("東京スカイツリー",),
        "muted_hints": ("homophone", "padding"),
        "locale": "en",
    }


@pytest.mark.parametrize(
    ("content", "named"),
    [
        (b"prot = 1", "`prot`"),
        (b'port = "19190"', "`port`"),
        (b"port = 70000", "`port`"),
        (b'[options]\nstyle = "speach"', "`options.style`; choose from post, speech, article"),
        (b"[options]\nwidth = 0", "`options.width`"),
        (b"[options]\ncolour = true", "`colour`"),
        (b'[options]\nmuted_hints = ["typos"]', "'typos' in `muted_hints`"),
        (b'allowed_origins = ["https://example.com/"]', "`allowed_origins`"),
        (b'allowed_origins = ["*"]', "`allowed_origins`"),
        (b'allowed_origins = ["null"]', "`allowed_origins`"),
        (b"port = 1\nstyle = speech", "line 2"),
        (b"format = 2\nnew_key = 1", "Upgrade"),
        (b"\0\0\0\0", "binary"),
        pytest.param(b"port = " + b"[" * 5000, "nested", id="nested"),
    ],
)
def test_a_mistake_is_named_and_the_file_is_unharmed(file, content, named):
    file.write_bytes(content)
    with pytest.raises(KugiriError) as caught:
        settings.load()
    assert named in str(caught.value)
    assert str(file) in str(caught.value)
    assert file.read_bytes() == content


def test_a_file_that_cannot_be_read(file):
    file.mkdir()
    with pytest.raises(KugiriError, match="Cannot read the settings"):
        settings.load()
