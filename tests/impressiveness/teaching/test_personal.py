import json
from contextlib import contextmanager

import pytest

from kugiri.errors import KugiriError
from kugiri.impressiveness.teaching import personal
from kugiri.impressiveness.teaching.labels import Label, opened, parsed

LIKED = ["朝の味噌汁が湯気を立てている。", "味噌汁の湯気で眼鏡が曇った。", "祖母の味噌汁は少し甘い。"]
DISLIKED = ["努力は必ず成功を連れてくる。", "成功する者は努力をやめない。"]


@pytest.fixture
def score(engine):
    return lambda text: personal.current_scorer().score(engine.parser.sentence(text)).score


def teach():
    with opened() as store:
        store.add(Label(text, text in LIKED) for text in LIKED + DISLIKED)
        personal.refit(store)


def test_the_correction_reaches_like_sentences_and_leaves_others_alone(score):
    texts = ["味噌汁の湯気が好きだ。", "努力こそ成功の母である。", "愛は時間を忘れさせる。"]
    before = [score(text) for text in texts]
    teach()
    liked, disliked, other = (score(text) - old for text, old in zip(texts, before, strict=True))
    assert liked > 10
    assert disliked < -5
    assert abs(other) < 2


def test_with_no_lesson_nothing_is_written(score, data):
    assert score(LIKED[0]) > 0
    assert (personal._stamp(personal._path()), data.exists()) == (None, False)


@pytest.mark.parametrize("fault", ["upgraded", "damaged"])
def test_a_stale_correction_is_refitted_from_the_labels(score, data, fault):
    teach()
    taught = score(LIKED[0])
    saved = json.loads((data / "personal.json").read_bytes())
    saved["weights"] = {"shipped": "an older scorer", "correction": {}}
    (data / "personal.json").write_text(json.dumps(saved) if fault == "upgraded" else "{")
    assert score(LIKED[0]) == taught


def test_reset_returns_to_the_shipped_scorer_and_keeps_a_copy_of_the_labels(score):
    shipped = score(LIKED[0])
    teach()
    assert personal._stamp(personal._path()) is not None
    with opened() as store:
        known = store.all()
        backup = personal.reset(store)
        assert store.all() == []
    assert parsed(backup.read_text("utf-8"), "backup") == known
    assert (score(LIKED[0]), personal._stamp(personal._path())) == (shipped, None)


@contextmanager
def no_room():
    """As on a full disk, a file can be made but not filled."""
    resource = pytest.importorskip("resource")
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (0, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)


def test_a_correction_that_cannot_be_saved_is_still_used(score, data):
    teach()
    taught = score(LIKED[0])
    (data / "personal.json").write_text("{")
    before = {*data.iterdir()}
    with no_room():
        found = score(LIKED[0])
    assert (found, {*data.iterdir()}) == (taught, before)


@pytest.mark.parametrize(
    ("action", "name"), [(personal.refit, r"personal\.json"), (personal.reset, r"labels-[-\d]+\.jsonl")]
)
def test_a_failed_write_names_its_file_and_changes_nothing(data, action, name):
    teach()
    with opened() as store:
        before = {path: path.read_bytes() for path in data.iterdir()}
        with pytest.raises(KugiriError, match=f"Cannot write .*{name}: "), no_room():
            action(store)
        assert {path: path.read_bytes() for path in data.iterdir()} == before
