import sqlite3
from contextlib import closing

import pytest

from kugiri.errors import KugiriError
from kugiri.impressiveness.teaching.labels import Label, exported, opened, parsed


def test_the_latest_label_of_a_sentence_is_kept_and_exported():
    quoted = Label("'); DROP TABLE labels; --\n\u2028", False, "a.txt:1")
    with opened() as store:
        store.add([Label("道は続く", False), quoted, Label("道は続く", True)])
    with opened() as store:
        assert parsed(exported(store.all()).decode(), "export") == [quoted, Label("道は続く", True)]


@pytest.mark.parametrize("fault", ["newer", "damaged"])
def test_a_store_that_cannot_be_used_is_refused_unharmed(data, fault):
    data.mkdir()
    path = data / "labels.sqlite"
    if fault == "newer":
        with closing(sqlite3.connect(path)) as connection:
            connection.execute("PRAGMA user_version = 2")
    else:
        path.write_bytes(b"not a database" * 100)
    before = path.read_bytes()
    with pytest.raises(KugiriError, match=r"labels\.sqlite"), opened():
        pass
    assert path.read_bytes() == before


@pytest.mark.parametrize(
    "text",
    [
        '{"text": "道は続く", "impressive": true}\r\n\r\n{"text": "雨だ", "impressive": 0}',
        "道は続く\tyes\n雨だ\tno\n",
        'My labels\r\n\r\nlabel,text\r\n1,"道は続く"\r\n,\r\n0,雨だ\r\n',
        "id,text,note,label\n1,道は続く,no,yes\n2,雨だ,,no\n",
        "道は続く;○\n雨だ;×",
        "道は続く,◯\n雨だ,✕",
        "道は続く,⭕\ufe0f\n雨だ,Ｎｏ",
        "わたしのラベル\n文,ラベル\n道は続く,１\n雨だ,０",
    ],
)
def test_label_files(text):
    assert [(label.text, label.impressive) for label in parsed(text, "f")] == [
        ("道は続く", True),
        ("雨だ", False),
    ]


@pytest.mark.parametrize(
    ("text", "sentences"),
    [
        ('"道は続く\tyes\n雨だ\tno\n', ['"道は続く', "雨だ"]),
        ('"道は続く\tyes\n雨だ"\tno\n', ['"道は続く', '雨だ"']),
        ('"道"は続く\tyes\n雨だ\tno\n', ['"道"は続く', "雨だ"]),
        ("道は,遠く,長く,続く\tyes\n雨だ\tno\n", ["道は,遠く,長く,続く", "雨だ"]),
        ('"道は,\n""続く""",yes\n雨だ,no\n', ['道は,\n"続く"', "雨だ"]),
    ],
)
def test_signs_in_a_sentence_cost_no_label(text, sentences):
    assert [label.text for label in parsed(text, "f")] == sentences


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("道は続く,yes\n雨だ,maybe\n", "f:2"),
        ("雨だ。,maybe\n道は続く,yes\n", "f:1"),
        ("継続は力なり,△\n道は続く,yes\n", "f:1"),
        ("継続は力なり\n道は続く,yes\n", "f:1"),
        ("text,label\n温故知新,△\n道は続く,yes\n", "f:2"),
        ("道は続く,yes\n,no\n", "f:2"),
        ("道は続く,yes\n雨だ,風だ,no\n", "f:2"),
        ('{"text": " ", "impressive": true}', "f:1.*empty"),
        ('{"text": "雨だ"}', "f:1.*impressive"),
        ('{"text": "雨だ", "impressive": true, "format": 2}', "newer"),
        ("", "no labels"),
    ],
)
def test_a_bad_label_file_names_the_cause(text, cause):
    with pytest.raises(KugiriError, match=cause):
        parsed(text, "f")
