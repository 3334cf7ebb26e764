import pytest
from hypothesis import given
from hypothesis import strategies as st

from kugiri import documents
from kugiri.analysis import Edit, apply
from kugiri.errors import KugiriError

TEXT = "本日はお集まりいただき\r\nありがとうございます。ABC、ｶﾅも表示します。\n"
FORMS = ["utf-8", "bom utf-8", "bom utf-16-le", "bom utf-16-be", "cp932", "euc-jp"]


def saved(text, form):
    bom, _, encoding = form.rpartition(" ")
    return ("\ufeff" + text if bom else text).encode(encoding)


@pytest.mark.parametrize("form", FORMS)
@given(cuts=st.sets(st.integers(0, len(TEXT)), max_size=6), replace=st.booleans())
def test_every_encoding_is_read_alike_and_written_back(form, cuts, replace):
    document = documents.read(saved(TEXT, form), "a.txt")
    assert document.text == TEXT
    edits = [Edit(at, min(at + replace, len(TEXT)), "、\n") for at in sorted(cuts)]
    assert document.edited(edits) == saved(apply(TEXT, edits), form)


@pytest.mark.parametrize(
    ("form", "named"),
    [
        ("utf-8", "utf-8-sig"),
        ("bom utf-8", "utf-8-sig"),
        ("bom utf-8", "utf-8"),
        ("bom utf-16-be", "utf-16"),
        ("bom utf-16-be", "utf-16-be"),
        ("utf-16-le", "utf-16"),
        ("utf-16-be", "utf-16-be"),
        ("iso2022_jp", None),
    ],
)
def test_a_named_encoding_neither_adds_nor_drops_a_bom(form, named):
    document = documents.read(saved("雨なので休みます", form), "a.txt", named)
    assert document.edited([Edit(4, 4, "、")]) == saved("雨なので、休みます", form)


@pytest.mark.parametrize("encoding", ["utf-8", "cp932", "euc-jp"])
@pytest.mark.parametrize(
    "text", ["あ♪", "※", "です★☆★(´・ω・`)", "\x1b[0m散歩に行きました", "# coding: cp932\nあ♪"]
)
def test_symbols_and_kaomoji_do_not_mislead_it(text, encoding):
    assert documents.read(text.encode(encoding), "a.txt").text == text


def test_characters_with_two_codes_keep_their_bytes():
    windows = b"\xfb\xfc"  # 髙, which Python would write as EE E0
    document = documents.read(windows + "橋さんが来たので始めます".encode("cp932"), "a.txt")
    assert document.text == "髙橋さんが来たので始めます"
    assert document.edited([Edit(9, 9, "、")]) == windows + "橋さんが来たので、始めます".encode("cp932")


@pytest.mark.parametrize(
    ("data", "encoding"),
    [
        (b"abc", "ascii"),
        (b'\x1b$@$"$$$&\x1b(J', "iso2022_jp"),
        ("ｱﾒﾅﾉﾃﾞ､ﾔｽﾐﾏｽﾈｱｼﾀﾊﾊﾚﾙﾄｲｲﾅ".encode("cp932"), None),
    ],
    ids=["no comma", "old escapes", "read as EUC-JP"],
)
def test_what_cannot_surely_be_written_back_is_refused(data, encoding):
    document = documents.read(data, "a.txt", encoding)
    with pytest.raises(KugiriError, match="written"):
        document.edited([Edit(1, 1, "、")])


@pytest.mark.parametrize(
    "data",
    [
        "①雨が降ったので今日の試合は中止です。".encode("euc_jis_2004"),
        "雨が降った".encode("euc_jp") + b"\xfc\xe2" + "橋です".encode("euc_jp"),  # 髙, as Windows has it
        b"\x1b$B-!" + "雨が降ったので中止です".encode("iso2022_jp")[3:],
        "今日は晴れた".encode()[:-1] + b"!",
        "今天下雨了所以比赛取消".encode("gbk") + b"\x81@",
    ],
    ids=["EUC-JP with ①", "EUC-JP with 髙", "ISO-2022-JP with ①", "cut UTF-8", "GBK"],
)
def test_a_file_is_refused_rather_than_misread(data):
    with pytest.raises(KugiriError) as raised:
        documents.read(data, "a.txt")
    assert raised.value.code == "unknown_encoding"


@pytest.mark.parametrize("name", ["shift_jis", "Shift-JIS", "sjis", "x-sjis", "Windows-31J", "MS932"])
def test_shift_jis_is_read_as_windows_writes_it(name):
    assert documents.read("①髙橋～".encode("cp932"), "a.txt", name).text == "①髙橋～"


UNREADABLE = {
    "binary": (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", None),
    "none of UTF-8": (b"\x81\x20\xff\xfe\x85\x40\x81", None),
    "PDF": (b"%PDF-1.7\n", None),
    "rich text": (b"{\\rtf1\\ansi}", None),
    "password-protected": (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", None),
    "not valid utf-8, at byte 0": ("あ".encode("cp932"), "utf-8"),
    "not valid utf-7": (b"+2AA-", "utf-7"),  # a lone surrogate
    "Unknown encoding 'klingon'": (b"a", "klingon"),
    "Unknown encoding 'base64'": (b"a", "base64"),
}


@pytest.mark.parametrize("cause", UNREADABLE)
def test_an_unreadable_file_gets_its_cause(cause):
    data, encoding = UNREADABLE[cause]
    with pytest.raises(KugiriError, match=cause):
        documents.read(data, "a.txt", encoding)


def test_naming_the_encoding_settles_a_file_with_nul():
    assert documents.read("あ\0い".encode(), "a.txt", "utf-8").text == "あ\0い"


@pytest.mark.parametrize("data", [b" " * 1001, b"\xff" * 9000], ids=["decoded", "not decoded"])
def test_the_length_is_limited(data):
    with pytest.raises(KugiriError, match="1,000 characters"):
        documents.read(data, "a.txt", limit=1000)


@pytest.mark.parametrize(
    ("name", "language", "kind"),
    [
        *((name, "", "text") for name in ["a.txt", "A.TXT", "原稿", "-", "原稿2025.4.1", "第1稿.改"]),
        *((name, "", "markdown") for name in ["a.md", "a.Markdown", "a.mdx"]),
        *((f"a.{suffix}", "", None) for suffix in ["json", "yaml", "py", "csv", "tex", "html", "rst", "org"]),
        ("Untitled-1", "markdown", "markdown"),
        ("Untitled-1", "plaintext", "text"),
        ("a.md", "text", "markdown"),
        ("a.csv", "plaintext", None),
        (".env", "", None),
        *(
            (name, "", None)
            for name in ["a.json~", "a.json.1", "a.csv - コピー", "Makefile", "CMakeLists.txt"]
        ),
        ("Makefile", "make", None),
    ],
)
def test_the_kind_of_a_file(name, language, kind):
    assert documents.kind_of(name, language) == kind


def test_subtitles_are_known_in_an_editors_plain_buffer():
    assert documents.kind_of("Untitled-1", "plaintext", "1\n00:00:01,000 --> 00:00:02,000\n雨") == "subtitles"


@pytest.mark.parametrize("name", ["data", "a.txt"])
def test_code_and_data_are_no_prose_under_any_name(name):
    for text in "#!/bin/sh\n", '[\n {"a": "雨"}]', "<?xml ?>", "<!DOCTYPE html>", "1\t雨\r\n2\t風\r\n":
        assert documents.kind_of(name, text=text) is None
    for text in "#今日の一枚", "{五十嵐|いがらし}です", "\t雨です。\n\t風です。", "次第\n司会\t雨です。\n":
        assert documents.kind_of(name, text=text) == "text"
