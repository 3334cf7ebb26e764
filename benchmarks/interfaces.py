"""Each interface as a function from a draft to its whole answer."""

import json
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from http.client import HTTPConnection
from itertools import count
from os import environ
from pathlib import Path
from re import search
from typing import Any

import msgspec

from kugiri.client import Client

KUGIRI = str(Path(sys.executable).with_name("kugiri"))
_HOME = tempfile.TemporaryDirectory()
ENVIRONMENT = {"PATH": environ["PATH"], "HOME": _HOME.name}  # no settings, and no labels

Ask = Callable[[str], object]


@contextmanager
def running(*arguments: str) -> Iterator[subprocess.Popen[bytes]]:
    pipe = subprocess.PIPE
    with subprocess.Popen([KUGIRI, *arguments], stdin=pipe, stdout=pipe, env=ENVIRONMENT) as process:
        try:
            yield process
        finally:
            process.terminate()


@contextmanager
def daemon() -> Iterator[tuple[int, int]]:
    """Its port and its process id."""
    with running("serve", "--port", "0") as process:
        yield int(search(rb"127\.0\.0\.1:(\d+)", process.stdout.readline())[1]), process.pid


@contextmanager
def websocket(**options: Any) -> Iterator[Ask]:
    with daemon() as (port, _), Client(port) as client:
        yield lambda text: client.analyze(text, **options)


@contextmanager
def http(**options: Any) -> Iterator[Ask]:
    def ask(text: str) -> object:
        body = msgspec.json.encode({"text": text, "options": options})
        connection.request("POST", "/v1/analyze", body, {"Content-Type": "application/json"})
        return msgspec.json.decode(connection.getresponse().read())["formatted"]

    with daemon() as (port, _):
        connection = HTTPConnection("127.0.0.1", port)
        yield ask


@contextmanager
def lsp(**options: Any) -> Iterator[Ask]:
    """From a change of the document to its diagnostics."""
    versions = count(1)

    def send(method: str, params: object, **id: int) -> None:
        body = json.dumps(
            {"jsonrpc": "2.0", "method": method, "params": params, **id}, ensure_ascii=False
        ).encode()
        process.stdin.write(b"Content-Length: %d\r\n\r\n%s" % (len(body), body))
        process.stdin.flush()

    def receive() -> Any:
        headers = b"".join(iter(process.stdout.readline, b"\r\n"))
        return msgspec.json.decode(process.stdout.read(int(search(rb"Length: (\d+)", headers)[1])))

    def ask(text: str) -> object:
        document = {"uri": "untitled:draft", "version": next(versions)}
        send("textDocument/didChange", {"textDocument": document, "contentChanges": [{"text": text}]})
        return receive()["params"]["diagnostics"]

    with running("lsp") as process:
        send("initialize", {"capabilities": {}, "initializationOptions": options}, id=0)
        receive()
        empty = {"uri": "untitled:draft", "languageId": "text", "version": 0, "text": ""}
        send("textDocument/didOpen", {"textDocument": empty})
        receive()
        yield ask


def command(*arguments: str) -> Ask:
    return lambda text: subprocess.check_output([KUGIRI, *arguments], input=text.encode(), env=ENVIRONMENT)


CONNECTED = {"WebSocket": websocket, "HTTP": http, "LSP": lsp}
