import io
import zipfile

import docx
import pytest
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls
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


def word_file(*paragraphs):
    document = docx.Document()
    for xml in paragraphs:
        compatibility = 'xmlns:mc="http://schemas.openxmlformats.org/markup-compatibility/2006"'
        document.element.body.insert(-1, parse_xml(f"<w:p {nsdecls('w')} {compatibility}>{xml}</w:p>"))
    document.add_table(1, 1).cell(0, 0).text = "表の中"
    document.save(file := io.BytesIO())
    return file.getvalue()


def run(text):
    return f"<w:r><w:t>{text}</w:t></w:r>"


def archive(content):
    with zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as zipped:
        zipped.writestr("word/document.xml", content)
    return file.getvalue()


@pytest.mark.parametrize("form", FORMS)
@given(cuts=st.sets(st.integers(0, len(TEXT)), max_size=6), replace=st.booleans())
def test_every_encoding_is_read_alike_and_written_back(form, cuts, replace):
    document = documents.read(saved(TEXT, form), "a.txt")
    assert document.text == TEXT
    edits = [Edit(at, min(at + replace, len(TEXT)), "、\n") for at in sorted(cuts)]
    assert documents.edited(document, edits) == saved(apply(TEXT, edits), form)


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
    assert documents.edited(document, [Edit(4, 4, "、")]) == saved("雨なので、休みます", form)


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
    assert documents.edited(document, [Edit(9, 9, "、")]) == windows + "橋さんが来たので、始めます".encode(
        "cp932"
    )


@pytest.mark.parametrize(
    ("data", "encoding"),
    [(b"abc", "ascii"), (b'\x1b$@$"$$$&\x1b(J', "iso2022_jp"), (word_file(), None)],
    ids=["no comma", "old escapes", "Word"],
)
def test_what_cannot_be_written_back_is_refused(data, encoding):
    with pytest.raises(KugiriError, match=r"write|written"):
        documents.edited(documents.read(data, "a.txt", encoding), [Edit(1, 1, "、")])


UNREADABLE = {
    "binary": (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", None),
    "none of UTF-8": (b"\x81\x20\xff\xfe\x85\x40\x81", None),
    "PDF": (b"%PDF-1.7\n", None),
    "rich text": (b"{\\rtf1\\ansi}", None),
    "password-protected": (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", None),
    "damaged": (word_file()[:2000], None),
    "other than a Word file": (archive("<a/>"), None),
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


@pytest.mark.parametrize("data", [b" " * 1001, archive(" " * 3000)], ids=["plain", "zipped"])
def test_size_is_limited_before_anything_is_unpacked(data, monkeypatch):
    monkeypatch.setattr(documents, "MAX_BYTES", 1000)
    with pytest.raises(KugiriError, match="too large"):
        documents.read(data, "a.docx")


def test_a_word_file_reads_as_it_shows():
    box = f"<w:txbxContent><w:p>{run('枠の中')}</w:p></w:txbxContent>"
    data = word_file(
        f"{run('今日は')}<w:del>{run('雨')}</w:del><w:ins>{run('晴れ')}</w:ins>{run('です')}",
        "",
        f"<w:r><w:ruby><w:rt>{run('しんろう')}</w:rt><w:rubyBase>{run('新郎')}</w:rubyBase></w:ruby></w:r>"
        f"<w:hyperlink>{run('の友人')}</w:hyperlink><w:r><w:br/><w:t>です</w:t></w:r>",
        f"<w:r><mc:AlternateContent><mc:Choice>{box}</mc:Choice><mc:Fallback>{box}</mc:Fallback>"
        f"</mc:AlternateContent></w:r>{run('本文')}",
    )
    assert documents.read(data, "a.docx").text == "今日は晴れです\n\n新郎の友人\nです\n本文\n枠の中\n表の中"
