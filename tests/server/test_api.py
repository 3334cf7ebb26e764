import json
import threading
from urllib.parse import quote

import jsonschema
import msgspec
import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.server import serve

from kugiri import protocol
from kugiri.client import Client, health
from kugiri.errors import KugiriError
from kugiri.protocol import MAX_BYTES, Refusal

DRAFT = "😀𠮷田の人生は一度きりだから後悔しないように毎日を大切に生きていきたいと思う。\r\n明日も頑張ろう"


def applied(text, edits):
    """As JavaScript would apply them."""
    units = text.encode("utf-16-le")
    for edit in reversed(edits):
        units = units[: 2 * edit["start"]] + edit["text"].encode("utf-16-le") + units[2 * edit["end"] :]
    return units.decode("utf-16-le")


def test_health(wire):
    response = wire.http(path="/v1/health", method="GET")
    assert json.loads(response.body) == {"name": "kugiri", "version": "0.1.0", "protocol": 1}
    assert health(wire.port) == protocol.HEALTH


def test_every_transport_gives_the_same_reply(wire):
    reply = wire.analyze(DRAFT, style="speech", network="x")
    jsonschema.validate(reply, protocol.schema() | {"$ref": "#/$defs/Reply"})
    assert applied(DRAFT, reply["edits"]) == reply["formatted"] != DRAFT
    with wire.socket() as socket:
        socket.send(json.dumps({"id": "a", "text": DRAFT, "options": {"style": "speech", "network": "x"}}))
        assert json.loads(socket.recv()) == reply | {"id": "a"}
    with Client(wire.port) as client:
        assert msgspec.to_builtins(client.analyze(DRAFT, style="speech", network="x")) == reply
    assert wire.http(DRAFT, "/v1/format?style=speech&network=x", {}).body.decode() == reply["formatted"]


BAD_REQUESTS = {
    "unknown option": ('{"id": 7, "text": "あ", "options": {"colour": 1}}', 400, "colour"),
    "unknown field": ('{"id": 7, "text": "あ", "style": "speech"}', 400, "style"),
    "unknown style": ('{"id": 7, "text": "あ", "options": {"style": "poem"}}', 400, "post, speech, article"),
    "unknown network": ('{"id": 7, "text": "あ", "options": {"network": "y"}}', 400, "x, bluesky"),
    "unknown hint": ('{"id": 7, "text": "あ", "options": {"muted_hints": ["y"]}}', 400, "muted_hints"),
    "no text": ('{"id": 7}', 400, "text"),
    "text a number": ('{"text": 1, "id": 7}', 400, "text"),
    "commas a string": ('{"id": 7, "text": "あ", "options": {"commas": "no"}}', 400, "commas"),
    "width 0": ('{"id": 7, "text": "あ", "options": {"width": 0}}', 400, "width"),
    "width true": ('{"id": 7, "text": "あ", "options": {"width": true}}', 400, "width"),
    "lone surrogate": ('{"id": 7, "text": "あ\\ud83d"}', 400, "lone surrogate"),
    "surrogate id": ('{"id": "\\ud83d", "text": "あ"}', 400, "surrogate"),
    "id a list": ('{"id": [], "text": "あ"}', 400, "id"),
    "not an object": ("[]", 400, "object"),
    "broken": ('{"text": "あ', 400, "JSON"),
    "empty": ("", 400, "JSON"),
    "nested": (
        '{"options": {"protected_words": ' + "[" * 100_000 + "]" * 100_000 + "}}",
        400,
        "depth",
    ),
    "too long": (json.dumps({"id": 7, "text": "あ" * 200_001}), 413, "200,000"),
}


@pytest.mark.parametrize("case", BAD_REQUESTS)
def test_a_bad_request_names_its_cause_over_both_transports(wire, case):
    message, status, cause = BAD_REQUESTS[case]
    response = wire.http(message)
    reply = json.loads(response.body)
    assert (response.status, reply["id"]) == (status, 7 if '"id": 7' in message else None)
    assert cause in reply["error"]["message"]
    assert "あ" not in reply["error"]["message"]
    with wire.socket() as socket:
        socket.send(message)
        assert json.loads(socket.recv()) == reply
        socket.send('{"text": "まだ開いている"}')
        assert json.loads(socket.recv())["formatted"] == "まだ開いている"


@pytest.mark.parametrize(
    ("arguments", "status", "code"),
    [
        ({"body": '{"text": "あ"}'.encode("cp932")}, 400, "invalid_json"),
        ({"body": b'{"text": "\xed\xa0\xbd"}'}, 400, "invalid_json"),
        ({"body": '{"text": ""}', "headers": {"Content-Type": "text/plain"}}, 415, "unsupported_media_type"),
        ({"body": '{"text": ""}', "headers": {}}, 415, "unsupported_media_type"),
        ({"body": b" " * (MAX_BYTES + 1)}, 413, "too_large"),
        ({"method": "GET"}, 405, "method_not_allowed"),
        ({"path": "/v2/analyze"}, 404, "not_found"),
        ({"path": "/v1/ws", "method": "GET"}, 400, "invalid_request"),
        ({"path": "/v1/format?width=0"}, 400, "invalid_request"),
        ({"path": "/v1/format?" + "protected_words=a&" * 1001}, 400, "invalid_request"),
        ({"path": "/v1/format?" + "a&" * 100_000}, 413, "too_large"),
        ({"path": "/v1/format?colour=red"}, 400, "invalid_request"),
        ({"path": "/v1/format", "body": b"\x89PNG\0\0"}, 400, "invalid_request"),
        ({"path": "/v1/format", "body": "あ" * 200_001}, 413, "too_large"),
        (
            {"path": "/v1/format", "headers": {"Content-Type": "multipart/form-data"}},
            415,
            "unsupported_media_type",
        ),
    ],
)
def test_http_errors_have_the_protocols_shape(wire, arguments, status, code):
    response = wire.http(**arguments)
    assert (response.status, json.loads(response.body)["error"]["code"]) == (status, code)


def test_the_longest_text_passes_however_it_is_escaped(wire):
    text = "𝐀" * 200_000
    assert wire.analyze(text)["formatted"] == text


def test_a_binary_frame_is_refused_and_the_socket_stays_open(wire):
    with wire.socket() as socket:
        socket.send(b'{"text": ""}')
        assert json.loads(socket.recv())["error"]["code"] == "unsupported_media_type"
        socket.send('{"text": ""}')
        assert json.loads(socket.recv())["score"] == 0


@pytest.mark.parametrize(
    ("frame", "codes"), [(b" " * (MAX_BYTES + 1), [1009, 1006]), (b"\xff", [1007])], ids=len
)
def test_an_oversized_or_undecodable_frame_closes_only_its_socket(wire, frame, codes):
    with wire.socket() as socket, pytest.raises(ConnectionClosed):
        socket.send(frame, text=True)
        socket.recv(60)
    assert socket.close_code in codes


HARD_TEXTS = {
    "empty": "",
    "NUL": "雨が\0降ったので\0\0中止になりました",
    "controls": "".join(map(chr, range(160))) + "あいう\x85\u2028えお\ufeff\uffff",
    "bidirectional": "これは\u202e右から左\u202cに並ぶ\u2066文字\u2069です" * 5,
    "no break": "あ" * 20_000,
    "spaces": " " * 70_000 + "あ",
    "brackets": "「（" * 2000 + "中" + "）」" * 2000,
    "combining": "か" + "\u3099\u0301" * 3000 + "です",
}


@pytest.mark.parametrize("case", HARD_TEXTS)
def test_a_hard_text_loses_nothing(wire, case):
    text = HARD_TEXTS[case]
    reply = wire.analyze(text, style="speech", network="x")
    assert applied(text, reply["edits"]) == reply["formatted"]
    assert all(edit["start"] == edit["end"] and not edit["text"].strip("、\r\n") for edit in reply["edits"])
    assert 0 <= reply["score"] <= 100


def test_plain_text_takes_any_encoding_and_every_kind_of_option(wire):
    text = DRAFT[2:]
    options = {
        "style": "speech",
        "width": 8,
        "commas": False,
        "protected_words": ["後悔しないように毎日を", "b"],
    }
    words = (
        "%E5%BE%8C%E6%82%94%E3%81%97%E3%81%AA%E3%81%84%E3%82%88%E3%81%86%E3%81%AB%E6%AF%8E%E6%97%A5%E3%82%92"
    )
    path = (
        f"/v1/format?style=speech&width=8&commas=false&network=null&protected_words={words}&protected_words=b"
    )
    expected = wire.analyze(text, **options)["formatted"]
    assert "後悔しないように毎日を" in expected
    for encoding, type in [
        ("cp932", "application/x-www-form-urlencoded"),
        ("utf-8-sig", "text/plain"),
        ("utf-16-le", "text/plain; charset=utf-16-le"),
    ]:
        assert wire.http(text.encode(encoding), path, {"Content-Type": type}).body.decode() == expected


def test_a_query_holds_as_many_protected_words_as_a_request(wire):
    query = "&".join(f"protected_words={quote(f'{number:𠮷>200}')}" for number in range(1000))
    assert wire.http("元気です", f"/v1/format?{query}", {}).body.decode() == "元気です"


def test_the_client_says_when_the_daemon_is_of_another_version():
    with serve(lambda socket: socket.recv() and socket.send('{"formatted": "あ"}'), "127.0.0.1", 0) as other:
        threading.Thread(target=other.serve_forever).start()
        with Client(other.socket.getsockname()[1]) as client, pytest.raises(KugiriError, match="Restart it"):
            client.analyze("あ")


def test_the_client_raises_what_the_daemon_refuses(wire):
    with Client(wire.port) as client:
        with pytest.raises(Refusal, match="width") as caught:
            client.analyze("あ", width=0)
        assert caught.value.code == "invalid_request"
        with pytest.raises(Refusal, match="surrogate"):
            client.analyze("\ud83d")
        assert client.analyze("あ").formatted == "あ"
    with pytest.raises(KugiriError, match="has ended"):
        client.analyze("あ")
