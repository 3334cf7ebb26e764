"""The Python client of a running daemon.

>>> with Client() as client:
...     client.analyze("今日は晴れたので散歩に行きました", style="speech").formatted
"""

from contextlib import ExitStack, suppress
from typing import Any, Self

import msgspec
from websockets.exceptions import WebSocketException
from websockets.sync.client import connect

from kugiri import settings
from kugiri.errors import KugiriError
from kugiri.protocol import HOST, LONE_SURROGATE, ErrorReply, Health, Refusal, Reply


class Client:
    """One WebSocket, for one request at a time. The port defaults to that of the settings."""

    def __init__(self, port: int | None = None) -> None:
        self.port = settings.load().port if port is None else port
        self._held = ExitStack()
        try:
            self._socket = self._held.enter_context(
                connect(
                    f"ws://{HOST}:{self.port}/v1/ws",
                    proxy=None,
                    compression=None,
                    max_size=None,
                    ping_interval=None,
                )
            )
        except (OSError, WebSocketException) as error:
            raise KugiriError(
                f"kugiri does not answer on port {self.port} ({error}). Start it with `kugiri serve`."
            ) from None

    def analyze(self, text: str, **options: Any) -> Reply:
        """The daemon's reply, with UTF-16 offsets. An error reply is raised as a `Refusal`."""
        try:
            self._socket.send(msgspec.json.encode({"text": text, "options": options}), text=True)
            message = self._socket.recv(decode=False)
        except UnicodeEncodeError:
            raise Refusal("invalid_json", LONE_SURROGATE) from None
        except WebSocketException as error:
            raise KugiriError(f"The connection to kugiri has ended: {error}") from None
        with suppress(msgspec.DecodeError):
            return msgspec.json.decode(message, type=Reply)
        with suppress(msgspec.DecodeError):
            refused = msgspec.json.decode(message, type=ErrorReply).error
            raise Refusal(refused.code, refused.message)
        raise KugiriError(f"The daemon on port {self.port} is of another version of kugiri. Restart it.")

    def close(self) -> None:
        self._held.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


def health(port: int) -> Health | None:
    """What the kugiri on a port says of itself, or None if there is none."""
    from http.client import HTTPConnection, HTTPException

    connection = HTTPConnection(HOST, port, timeout=2)
    try:
        connection.request("GET", "/v1/health")
        return msgspec.json.decode(connection.getresponse().read(4096), type=Health)
    except (OSError, HTTPException, ValueError):
        return None
    finally:
        connection.close()
