import io

import docx
import pytest

HANDSHAKE = {
    "Connection": "Upgrade",
    "Upgrade": "websocket",
    "Sec-WebSocket-Version": "13",
    "Sec-WebSocket-Key": "a3VnaXJpa3VnaXJpa3VnaQ==",
}
ROUTES = [
    ("POST", "/v1/analyze", '{"text": ""}', {"Content-Type": "application/json"}, 200),
    ("POST", "/v1/format", "あ", {}, 200),
    ("GET", "/v1/health", None, {}, 200),
    ("GET", "/", None, {}, 200),
    ("OPTIONS", "/v1/analyze", None, {"Access-Control-Request-Method": "POST"}, 204),
    ("GET", "/v1/ws", None, HANDSHAKE, 101),
]


@pytest.mark.parametrize(
    ("header", "value", "allowed"),
    [
        ("Host", "127.0.0.1:{}", True),
        ("Host", "localhost:{}", True),
        ("Host", "[::1]:{}", True),
        ("Host", "127.0.0.1", False),
        ("Host", "127.0.0.1:1", False),
        ("Host", "", False),
        ("Host", "pages.example:{}", False),
        ("Host", "localhost.pages.example:{}", False),
        ("Origin", "http://127.0.0.1:{}", True),
        ("Origin", "http://localhost:{}", True),
        ("Origin", "chrome-extension://abcdefghijklmnopabcdefghijklmnop", True),
        ("Origin", "moz-extension://0b6f3c1e-58d2-4c3a-9a41-7f0e5d2b9c11", True),
        ("Origin", "https://notes.example", True),
        ("Origin", "https://notes.example.pages.example", False),
        ("Origin", "http://notes.example", False),
        ("Origin", "http://localhost:1", False),
        ("Origin", "http://localhost:{}.pages.example", False),
        ("Origin", "https://chrome-extension.example", False),
        ("Origin", "null", False),
        ("Origin", "", False),
    ],
)
def test_every_route_has_the_same_rules(wire, header, value, allowed):
    value = value.format(wire.port)
    for method, path, body, headers, status in ROUTES:
        response = wire.http(body, path, headers | {header: value}, method)
        assert response.status == (status if allowed else 403), path
        shared_with = value if allowed and header == "Origin" else None
        assert response.getheader("Access-Control-Allow-Origin") == shared_with, path


def test_an_allowed_page_is_shown_what_was_not_read(wire):
    document = docx.Document()
    document.sections[0].footer.add_paragraph("社外秘")
    document.save(file := io.BytesIO())
    response = wire.http(file.getvalue(), "/v1/format", {"Origin": "https://notes.example"})
    assert response.getheader("Kugiri-Unread") == "headers"
    assert response.getheader("Access-Control-Expose-Headers") == "Kugiri-Unread"
