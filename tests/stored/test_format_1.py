"""Files as the first release stored them. They must open in every later one: never write them anew."""

import shutil
from pathlib import Path

import pytest

from kugiri import Options, settings
from kugiri.engine import Engine
from kugiri.impressiveness.teaching import labels

LIKED, DISLIKED = "鍋の底に残る味が、家族の歴史だ。", "努力は必ず報われる。"


@pytest.fixture(autouse=True)
def stored(tmp_path, monkeypatch):
    folder = shutil.copytree(Path(__file__).with_name("format-1"), tmp_path / "kugiri")
    monkeypatch.setattr(labels, "folder", lambda: folder)
    monkeypatch.setattr(settings, "path", lambda: folder / "settings.toml")


def test_the_labels_open():
    with labels.opened() as store:
        assert [(label.text, label.impressive, label.source) for label in store.all()] == [
            (LIKED, True, "labels.csv:1"),
            ("味噌汁の湯気が朝を連れてくる。", True, "labels.csv:2"),
            (DISLIKED, False, "labels.csv:3"),
        ]


def test_the_personal_model_still_teaches_the_scorer(engine):
    taught = Engine(personal=True)
    assert taught.score(LIKED) > engine.score(LIKED)
    assert taught.score(DISLIKED) < engine.score(DISLIKED)


def test_the_settings_open():
    loaded = settings.load()
    options = Options.of(**loaded.options)
    assert (loaded.port, loaded.allowed_origins) == (19191, ("http://localhost:3000",))
    assert (options.style, options.width, options.network, options.density) == (
        "speech",
        16,
        "bluesky",
        "fewer",
    )
    assert (options.protected_words, options.locale, len(options.muted_hints)) == (
        ("東京スカイツリー",),
        "en",
        11,
    )
    assert Engine().format("# 雨が降ってきたので今日は家で本を読むことにします", options).count("\n") == 0
