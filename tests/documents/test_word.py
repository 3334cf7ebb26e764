import io
import shutil
import struct
import subprocess
import tracemalloc
import zipfile

import docx
import pytest
from hypothesis import given
from hypothesis import strategies as st
from lxml import etree

from kugiri import documents
from kugiri.analysis import Edit, apply
from kugiri.errors import KugiriError

W = "http://schemas.openxmlformats.org/wordprocessingml/2006/main"
RELATIONS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
NAMESPACES = (
    f'xmlns:w="{W}" xmlns:mc="http://schemas.openxmlformats.org/markup-compatibility/2006" '
    'xmlns:m="http://schemas.openxmlformats.org/officeDocument/2006/math" xmlns:a="urn:drawing" '
    'xmlns:w16se="http://schemas.microsoft.com/office/word/2015/wordml/symex"'
)
BY = 'w:id="1" w:author="山田"'
BODY = "word/document.xml"


def archive(parts, compression=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(file := io.BytesIO(), "w", compression) as zipped:
        for name, content in parts.items():
            zipped.writestr(name, content)
    return file.getvalue()


def unpacked(data):
    with zipfile.ZipFile(io.BytesIO(data)) as zipped:
        return {name: zipped.read(name) for name in zipped.namelist()}


def relations(**targets):
    rows = (f'<Relationship Id="{k}" Type="{RELATIONS}/{k}" Target="{to}"/>' for k, to in targets.items())
    namespace = "http://schemas.openxmlformats.org/package/2006/relationships"
    return f'<Relationships xmlns="{namespace}">{"".join(rows)}</Relationships>'


docx.Document().save(_blank := io.BytesIO())
BLANK = unpacked(_blank.getvalue())
STYLES = (
    '<w:style w:type="character" w:styleId="Memo"><w:rPr><w:vanish/></w:rPr></w:style>'
    '<w:style w:type="character" w:styleId="Aside"><w:basedOn w:val="Memo"/></w:style>'
    '<w:style w:type="paragraph" w:styleId="Step"><w:name w:val="Step"/><w:basedOn w:val="Step"/>'
    '<w:pPr><w:numPr><w:numId w:val="1"/></w:numPr></w:pPr>'
    "</w:style>"
)
LEVELS = [
    ("decimalFullWidth", "第%1章"),
    ("decimalEnclosedCircle", "%2"),
    ("aiueo", "%1-%3"),
    ("bullet", "\uf0b7"),
]
NUMBERING = (
    '<w:abstractNum w:abstractNumId="0">'
    + "".join(
        f'<w:lvl w:ilvl="{at}"><w:start w:val="1"/><w:numFmt w:val="{form}"/>'
        f'<w:lvlText w:val="{text}"/></w:lvl>'
        for at, (form, text) in enumerate(LEVELS)
    )
    + '</w:abstractNum><w:num w:numId="1"><w:abstractNumId w:val="0"/></w:num>'
    '<w:num w:numId="2"><w:abstractNumId w:val="0"/>'
    '<w:lvlOverride w:ilvl="0"><w:startOverride w:val="7"/></w:lvlOverride></w:num>'
)


def word_file(body, **parts):
    roots = {BODY: ("document", f"<w:body>{body}</w:body>")}
    roots |= {"word/styles.xml": ("styles", STYLES), "word/numbering.xml": ("numbering", NUMBERING)}
    own = {name: f"<w:{tag} {NAMESPACES}>{xml}</w:{tag}>" for name, (tag, xml) in roots.items()}
    return archive(BLANK | own | parts)


def p(*runs, properties=""):
    return f"<w:p><w:pPr>{properties}</w:pPr>{''.join(runs)}</w:p>"


def r(text, properties=""):
    return f"<w:r><w:rPr>{properties}</w:rPr><w:t>{text}</w:t></w:r>"


def item(text, level, number=1):
    return p(r(text), properties=f'<w:numPr><w:ilvl w:val="{level}"/><w:numId w:val="{number}"/></w:numPr>')


def field(*instruction, result=None):
    begin, separate, end = (
        f'<w:r><w:fldChar w:fldCharType="{it}"/></w:r>' for it in ("begin", "separate", "end")
    )
    parts = "".join(
        f'<w:r><w:instrText xml:space="preserve">{part}</w:instrText></w:r>' for part in instruction
    )
    return begin + parts + (separate + r(result) if result else "") + end


def math(text):
    return f"<m:r><m:t>{text}</m:t></m:r>"


def alternatives(choice, fallback):
    both = f'<mc:Choice Requires="w16se">{choice}</mc:Choice><mc:Fallback>{fallback}</mc:Fallback>'
    return f"<w:r><mc:AlternateContent>{both}</mc:AlternateContent></w:r>"


def row(text, properties=""):
    return f"<w:tr><w:trPr>{properties}</w:trPr><w:tc>{p(r(text))}</w:tc></w:tr>"


RUBY = f"<w:r><w:ruby><w:rt>{r('しんろう')}</w:rt><w:rubyBase>{r('新郎')}</w:rubyBase></w:ruby></w:r>"
FURIGANA = field(r'EQ \* jc2 \* "Font:ＭＳ 明朝" \* hps10 \o\ad(\s\up 9(', "たかはし", "),髙橋)")
BOX = f"<w:txbxContent>{p(r('枠の中'))}</w:txbxContent>"
FRACTION = f"<m:oMath>{math('x=')}<m:f><m:num>{math('a+1')}</m:num><m:den>{math('2')}</m:den></m:f></m:oMath>"
DELETED = f"<w:del {BY}><w:r><w:delText>雨</w:delText></w:r></w:del>"
SEEN = {
    "今日は晴れです": p(r("今日は"), DELETED, f"<w:ins {BY}>{r('晴れ')}</w:ins>", r("です")),
    "新郎の友人\nです": p(RUBY, f"<w:hyperlink>{r('の友人')}</w:hyperlink><w:r><w:br/><w:t>です</w:t></w:r>"),
    "本文\n枠の中\n\n次": p(alternatives(BOX, BOX), r("本文")) + p() + p(r("次")),
    "髙橋さん": p(FURIGANA, r("さん")),
    "印と株式会社と1/2": p(
        field(r"eq \o\ac(○,", r"印)"),
        r("と"),
        field(r"eq \o(\s\up 5(株式),\s\do 2(会社))", result="株式会社"),
        r("と"),
        r'<w:fldSimple w:instr="EQ \f(1;2)"/>',
    ),
    "鈴木と田中": p(
        field(r"EQ \o\ad(\s\up -3(すずき),鈴木)"), r("と"), field("eq \\o\\ad(田中,\u3000\u3000)")
    ),
    "x\u0302": p(f"<m:oMath><m:acc><m:e>{math('x')}</m:e></m:acc></m:oMath>"),
    "令和七年に": p(field("DATE", result="令和七年"), field('XE "索引"'), r("に")),
    "😊①": p(
        alternatives('<w16se:symEx w16se:font="Segoe UI Emoji" w16se:char="1F60A"/>', "<w:t>😊</w:t>"),
        alternatives('<w16se:symEx w16se:char="2460"/>', "<w:t>①</w:t>"),
    ),
    "式はx=(a+1)/2です": p(r("式は"), FRACTION, r("です")),
    "第１章 春\n① 花\n② 風\n１-ア 朝\n・点\n第２章 夏\n① 海\n第７章 秋": "".join(
        [*map(item, "春花風朝点", [0, 1, 1, 2, 3]), p(r("夏"), properties='<w:pStyle w:val="Step"/>')]
    )
    + item("海", 1)
    + item("秋", 0, number=2),
    "予算は二億円です": p(
        r("予算は"),
        r("三億円", "<w:strike/>"),
        r("四億円", '<w:dstrike w:val="1"/>'),
        r("内緒", "<w:vanish/>"),
        r("内緒", '<w:rStyle w:val="Aside"/>'),
        r("二億円", '<w:rStyle w:val="Memo"/><w:vanish w:val="0"/>'),
        r("です", '<w:strike w:val="false"/>'),
    ),
    "文の前と後\n次": p(r("文の前と"), properties=f"<w:rPr><w:del {BY}/></w:rPr>") + p(r("後")) + p(r("次")),
    "表の中\n表の後": f"<w:tbl>{row('表の中')}{row('消した行', f'<w:del {BY}/>')}</w:tbl>{p(r('表の後'))}",
}


@pytest.mark.parametrize("text", SEEN)
def test_the_text_is_what_a_reader_sees(text):
    document = documents.read(word_file(SEEN[text]), "a.docx")
    assert (document.text, document.unread) == (text, ())


def test_strict_open_xml_with_parts_of_other_names_and_missing_ones():
    body = (
        f'<w:document xmlns:w="{W}"><w:body>{p(r("祝辞"), r("下書き", "<w:vanish/>"))}</w:body></w:document>'
    )
    parts = {
        "_rels/.rels": relations(officeDocument="/word/Main.xml"),
        "word/Main.xml": body.replace(W, "http://purl.oclc.org/ooxml/wordprocessingml/main"),
        "word/_rels/Main.xml.rels": relations(styles="gone.xml", image="../NULL"),
    }
    edited = documents.read(archive(parts), "a.docx").edited([Edit(1, 1, "、")])
    assert documents.read(edited, "b.docx").text == "祝、辞"
    assert W.encode() not in unpacked(edited)["word/Main.xml"]


def test_what_cannot_be_read_is_named():
    things = (
        "<w:drawing><a:blip/><a:chart/></w:drawing><w:object/><w:footnoteReference/><w:commentReference/>"
    )
    header = {
        "word/_rels/document.xml.rels": relations(header="header.xml"),
        "word/header.xml": f"<w:hdr {NAMESPACES}>{p(r('社外秘'))}</w:hdr>",
    }
    data = word_file(p(r("本文"), f'<w:r>{things}<w:sym w:font="Wingdings" w:char="F04A"/></w:r>'), **header)
    document = documents.read(data, "a.docx")
    assert document.text == "本文"
    assert document.unread == ("chart", "comments", "footnotes", "headers", "image", "object", "symbol")


@pytest.mark.parametrize("instruction", ["FORMCHECKBOX", "FORMDROPDOWN", "AUTONUM"])
def test_a_field_that_stores_no_result_is_named(instruction):
    assert documents.read(word_file(p(field(instruction), r("出席"))), "a.docx").unread == ("object",)


def test_mining_names_what_is_not_read(tmp_path):
    (path := tmp_path / "a.docx").write_bytes(word_file(p(r("本文"), "<w:r><w:footnoteReference/></w:r>")))
    notices = []
    assert [it.text for it in documents.Reader([path], pytest.fail, notify=notices.append).chunks()] == [
        "本文"
    ]
    assert notices == [f"{path}: not read: footnotes or endnotes."]


def test_a_comma_follows_the_number_of_a_note():
    data = word_file(p(r("雨なので"), "<w:r><w:footnoteReference/></w:r>", r("休む")))
    body = unpacked(documents.read(data, "a.docx").edited([Edit(4, 4, "、")]))[BODY].decode()
    assert body.index("footnoteReference") < body.index("、") < body.index("休む")


def understated(data):
    """The archive's one member claims to unpack to ten bytes."""
    at = data.rindex(b"PK\1\2") + 24
    return data[:at] + struct.pack("<I", 10) + data[at + 4 :]


@pytest.mark.parametrize(
    ("make", "code"),
    [
        (lambda: archive({BODY: b"<w:p/>" * 9_000_000}), "too_large"),
        (lambda: archive({BODY: b"<p/>" * 900_000}), "too_large"),
        (lambda: understated(archive({BODY: bytes(40 * 2**20)})), "damaged_file"),
        (lambda: archive({BODY: bytes(2**20)}, zipfile.ZIP_BZIP2), "unsupported_format"),
        (lambda: word_file(p())[:2000], "damaged_file"),
        (lambda: word_file("<w:p>"), "damaged_file"),
        (lambda: archive({"content.xml": "<a/>"}), "unsupported_format"),
    ],
    ids=["54 MB", "tags", "understated", "bzip2", "cut", "malformed", "no Word file"],
)
def test_a_bad_archive_is_refused_before_it_fills_the_memory(make, code):
    data = make()
    tracemalloc.start()
    with pytest.raises(KugiriError) as raised:
        documents.read(data, "a.docx")
    _, most = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert raised.value.code == code
    assert most < 20 * 2**20


def rejected(data):
    """The file without kugiri's changes."""
    root = etree.fromstring(unpacked(data)[BODY])
    for change in root.xpath("//w:*[@w:author = 'kugiri']", namespaces={"w": W}):
        if change.tag.endswith("del"):
            for run in list(change):
                change.addprevious(run)
                for text in run.iter(f"{{{W}}}delText"):
                    text.tag = f"{{{W}}}t"
        change.getparent().remove(change)
    return archive(unpacked(data) | {BODY: etree.tostring(root)})


EVERYTHING = documents.read(word_file("".join(SEEN.values())), "a.docx")


@given(
    st.dictionaries(
        st.integers(1, len(EVERYTHING.text) // 3 - 1),
        st.tuples(st.integers(0, 2), st.integers(0, 2), st.sampled_from(["", "、", "\n", "、\n"])),
        min_size=1,
    )
)
def test_any_edits_can_be_accepted_or_rejected(chosen):
    text = EVERYTHING.text
    edits = EVERYTHING.allowed(
        Edit(start, min(start + length, 3 * at + 2), new)
        for at, (shift, length, new) in sorted(chosen.items())
        # Marks follow text. Joined items are numbered anew, and a text box is read after its paragraph.
        if text[(start := 3 * at + shift) - 1] != "\n" and not (length and "枠" in text[start : start + 4])
    )
    data = EVERYTHING.edited(edits)
    assert documents.read(data, "b.docx").text == apply(text, edits)
    assert documents.read(rejected(data), "b.docx").text == text
    assert unpacked(data) | {BODY: ""} == unpacked(EVERYTHING.data) | {BODY: ""}
    root = etree.fromstring(unpacked(data)[BODY])
    assert not root.xpath("//w:ins//w:ins | //w:r//w:ins[not(ancestor::w:txbxContent)]", namespaces={"w": W})


def program(*command, **arguments):
    if not shutil.which(command[0]):
        pytest.skip(f"{command[0]} is not installed")
    return subprocess.run(command, check=True, capture_output=True, timeout=300, **arguments).stdout.decode()


SPEECH = word_file(
    p(r("本日は"), r("お忙しい中お集まり", "<w:b/>"), r("いただき、ありがとうございます。"))
    + p(r("私は"), f"<w:ins {BY}>{r('大学時代からの友人で')}</w:ins>", r("鈴木と申します。"))
    + f"<w:tbl><w:tblGrid><w:gridCol w:w='2000'/></w:tblGrid>{row('雨なので休みます')}</w:tbl>{p(r('以上'))}"
)


def marked(document):
    def after(words):
        return document.text.index(words) + len(words)

    edits = [Edit(at, at, "、") for at in map(after, ["忙しい中", "時代からの", "なので"])]
    edits += [
        Edit(after("本日は"), after("本日は"), "、\n"),
        Edit(after("いただき"), after("いただき、"), ""),
    ]
    return sorted(edits, key=lambda edit: edit.start)


def test_pandoc_accepts_and_rejects_the_changes():
    def read(data, changes):
        output = program("pandoc", "-fdocx", "-tplain", f"--track-changes={changes}", input=data)
        return "".join(output.replace("-", "").split())

    document = documents.read(SPEECH, "a.docx")
    data = document.edited(edits := marked(document))
    assert read(data, "accept") == apply(document.text, edits).replace("\n", "")
    assert read(data, "reject") == read(SPEECH, "reject")


def test_libreoffice_tracks_the_changes_and_what_it_saves_is_read(tmp_path):
    document = documents.read(SPEECH, "a.docx")
    (tmp_path / "tracked.docx").write_bytes(document.edited(edits := marked(document)))
    shown = ["新郎の友人\nです", "髙橋さん", "文の前と後\n次"]
    shown += [text for text in SEEN if text.startswith("第")]
    (tmp_path / "various.docx").write_bytes(word_file("".join(SEEN[text] for text in shown)))
    profile = f"-env:UserInstallation={(tmp_path / 'profile').as_uri()}"
    converting = ["--convert-to", "docx", "--outdir", "saved", "tracked.docx", "various.docx"]
    program("soffice", profile, "--headless", *converting, cwd=tmp_path)

    tracked, various = ((tmp_path / "saved" / name).read_bytes() for name in converting[-2:])
    assert documents.read(tracked, "b.docx").text == apply(document.text, edits)
    assert documents.read(rejected(tracked), "b.docx").text == document.text
    assert documents.read(various, "b.docx").text == "\n".join(shown)


@pytest.mark.parametrize(
    "body",
    [p(r("雨")) * 600, p(r("雨") * 1001), p(f"<w:fldSimple>{r('雨') * 1001}</w:fldSimple>")],
    ids=["paragraphs", "runs", "a field"],
)
def test_a_text_past_the_limit_is_refused_and_never_cut_short(body):
    with pytest.raises(KugiriError, match="1,000 characters"):
        documents.read(word_file(body + p(r("後"))), "a.docx", limit=1000)
