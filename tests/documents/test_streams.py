import gzip
import json
import tracemalloc

import pytest

from kugiri.documents.streams import Reader
from kugiri.impressiveness.teaching.sentences import quotable

TEXT = "覚え書き\n\n雨が降ってきた。傘を持っていない。\n道は歩く人の前に開ける。\n"


def read(*paths, **options):
    complaints = []
    chunks = Reader(list(paths), complaints.append, **options).chunks()
    return [(it.text, it.line) for chunk in chunks for it, _ in quotable(chunk)], complaints


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp932", "euc-jp"])
@pytest.mark.parametrize("pack", [bytes, gzip.compress])
def test_a_file_reads_the_same_however_it_was_saved(tmp_path, encoding, pack):
    (path := tmp_path / "notes").write_bytes(pack(TEXT.replace("\n", "\r\n").encode(encoding)))
    expected = [("雨が降ってきた。", 3), ("傘を持っていない。", 3), ("道は歩く人の前に開ける。", 4)]
    assert read(path) == (expected, [])


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp932"])
@pytest.mark.parametrize("end", ["\n", ""])
def test_a_large_file_is_cut_only_between_sentences(tmp_path, encoding, end):
    text = f"道は歩く人の前に開ける。{end}" * 15_000
    (path := tmp_path / "large.txt").write_bytes(text.encode(encoding))
    chunks = list(Reader([path], pytest.fail).chunks())
    assert "".join(chunk.text for chunk in chunks) == text
    assert len(chunks) > 2
    assert all(chunk.text.startswith("道") for chunk in chunks)
    assert chunks[-1].line + chunks[-1].text.count("\n") == text.count("\n") + 1


def test_memory_does_not_grow_with_the_file(tmp_path):
    def peak(repeats):
        (path := tmp_path / "large.gz").write_bytes(gzip.compress(TEXT.encode() * repeats, 1))
        tracemalloc.start()
        assert sum(len(chunk.text) for chunk in Reader([path], pytest.fail).chunks()) == len(TEXT) * repeats
        _, most = tracemalloc.get_traced_memory()
        tracemalloc.stop()
        return most

    assert peak(10_000) * 1.5 > peak(200_000)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("道は、\n歩く人の\n前に開ける。\n", [("道は、歩く人の前に開ける。", 1)]),
        ("継続は力になる\n急ぐ者は道に迷う\n", [("継続は力になる", 1), ("急ぐ者は道に迷う", 2)]),
        ("# 今年の目標について\n- 毎朝少しだけ歩く\n", [("今年の目標について", 1), ("毎朝少しだけ歩く", 2)]),
        ("雨が降ってきた。傘を持っ\nていない。", [("雨が降ってきた。", 1), ("傘を持っていない。", 1)]),
        ("Life is a journey.\n", []),
    ],
)
def test_lines_are_joined_only_inside_a_sentence(tmp_path, text, expected):
    (path := tmp_path / "a.md").write_text(text, "utf-8")
    assert read(path) == (expected, [])


def test_json_lines_go_on_past_a_broken_record(tmp_path):
    records = [
        json.dumps({"body": "雨が降ってきた。\n傘を持っていない。"}),
        "",
        "{broken",
        '{"body": "道は歩けば開ける。"}',
    ]
    (path := tmp_path / "posts.jsonl").write_text("\n".join(records), "utf-8")
    found, (complaint,) = read(path, field="body")
    assert found == [("雨が降ってきた。", 1), ("傘を持っていない。", 1), ("道は歩けば開ける。", 4)]
    assert "posts.jsonl:3" in complaint


def test_unreadable_files_are_named_and_the_rest_is_read(tmp_path):
    (tmp_path / "a.png").write_bytes(b"\x89PNG\0\0\xff\xfe\0")
    (tmp_path / "b.gz").write_bytes(gzip.compress(TEXT.encode())[:-12])
    (tmp_path / ".hidden").write_text(TEXT, "utf-8")
    (tmp_path / "inner").mkdir()
    (tmp_path / "inner/c.txt").write_text(TEXT, "utf-8")
    found, complaints = read(tmp_path / "absent.txt", tmp_path)
    assert len(found) == 3
    assert all(name in told for name, told in zip(["absent.txt", "a.png", "b.gz"], complaints, strict=True))
