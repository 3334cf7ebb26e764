import io
import re
import zipfile
from pathlib import Path
from urllib.parse import urljoin

import aiohttp
import docx
import pytest

from kugiri import protocol


@pytest.fixture
async def desk(daemon):
    async with aiohttp.ClientSession(daemon.url) as session:
        yield session


@pytest.mark.parametrize("page", ["/", "/guide"])
async def test_a_page_loads_only_the_daemons_own_files(desk, page):
    waiting, seen = [page], set()
    while waiting:
        seen.add(path := waiting.pop())
        response = await desk.get(path)
        assert response.status == 200, path
        policy = response.headers["Content-Security-Policy"]
        assert "default-src 'none'" in policy
        assert "unsafe" not in policy
        links = re.findall(r'(?:^import .*from |src=|href=)"([^"]+)"', await response.text(), re.MULTILINE)
        waiting += {urljoin(path, link) for link in links} - seen - set(waiting)
    assert "/ui/dom.js" in seen


async def test_nothing_else_is_served(desk):
    for path in ["/desk/", "/desk/%2e%2e/routes.py", "/ui/%2e%2e/manifest.json"]:
        assert (await desk.get(path)).status == 404


async def test_other_sites_are_refused(desk):
    for method, path in [("GET", "/desk/extension"), ("POST", "/desk/open"), ("POST", "/desk/readings")]:
        assert (await desk.request(method, path, headers={"Origin": "https://site.example"})).status == 403


async def test_the_guide_is_told_where_the_extension_is(desk):
    paths = await (await desk.get("/desk/extension")).json()
    assert Path(paths["manifest"]).is_file()
    assert Path(paths["manifest"]).parent == Path(paths["folder"])


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp932", "utf-16"])
async def test_a_text_file_opens(desk, encoding):
    response = await desk.post("/desk/open", data="本日はおめでとうございます。".encode(encoding))
    assert await response.json() == {"text": "本日はおめでとうございます。", "unread": []}


async def test_a_word_file_may_be_larger_than_a_request(desk):
    document = docx.Document()
    document.add_paragraph("祝辞")
    document.sections[0].footer.add_paragraph("社外秘")
    document.save(file := io.BytesIO())
    with zipfile.ZipFile(file, "a") as archive:
        archive.writestr("word/media/photo.jpeg", bytes(protocol.MAX_BYTES))
    file.seek(0)
    assert await (await desk.post("/desk/open", data=file)).json() == {"text": "祝辞", "unread": ["headers"]}


@pytest.mark.parametrize(
    ("data", "code"),
    [
        (b"", "empty"),
        (b"%PDF-1.7", "unsupported_format"),
        (b"PK\3\4", "damaged_file"),
        (b"\0\xff\0", "unknown_encoding"),
        ("あ".encode() * 200_001, "too_large"),
    ],
    ids=lambda it: it if isinstance(it, str) else "",
)
async def test_a_file_that_cannot_be_opened_gets_its_cause(desk, data, code):
    response = await desk.post("/desk/open", data=data)
    assert 400 <= response.status < 500
    assert (await response.json())["error"]["code"] == code


async def test_readings_follow_the_writers_corrections(desk):
    corrections = [{"text": "東海林", "reading": "とうかいりん"}]
    response = await desk.post(
        "/desk/readings", json={"sentences": ["東海林", "3本"], "corrections": corrections}
    )
    assert (await response.json())["sentences"] == [
        [{"text": "東海林", "reading": "とうかいりん", "morae": 6, "check": "own"}],
        [{"text": "3本", "reading": "さんぼん", "morae": 4, "check": ""}],
    ]


async def test_an_endless_sentence_loses_no_character(desk):
    text = "雨が降り😀" * 1000
    [pieces] = (await (await desk.post("/desk/readings", json={"sentences": [text]})).json())["sentences"]
    assert "".join(piece["text"] for piece in pieces) == text


@pytest.mark.parametrize(
    ("body", "status"), [({"sentences": "a"}, 400), ({"sentences": ["a" * 200_001]}, 413)]
)
async def test_a_bad_request_for_readings_is_refused(desk, body, status):
    assert (await desk.post("/desk/readings", json=body)).status == status
