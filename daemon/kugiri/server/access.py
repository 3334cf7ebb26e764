"""Who may talk to the daemon: programs on this machine, but not the web pages that its browser opens."""

import re
from collections.abc import Iterable

from aiohttp import web

from kugiri.protocol import HOST, Refusal

UNREAD_HEADER = "Kugiri-Unread"  # names what could not be read in a Word file

_EXTENSION = re.compile(r"(chrome|moz|safari-web)-extension://[\w-]+")


class Access:
    def __init__(self, port: int, allowed_origins: Iterable[str]) -> None:
        self._hosts = [f"{name}:{port}" for name in (HOST, "localhost", "[::1]")]
        self._origins = {*allowed_origins, *(f"http://{host}" for host in self._hosts)}

    def check(self, request: web.Request) -> None:
        # A page can point its own domain at 127.0.0.1, and then only Host gives it away.
        if request.headers.get("Host") not in self._hosts:
            raise Refusal("forbidden", f"Host must be one of {', '.join(self._hosts)}")
        if not all(map(self._allows, request.headers.getall("Origin", ()))):
            raise Refusal("forbidden", "This Origin is not allowed: see `allowed_origins` in the settings")

    async def share(self, request: web.Request, response: web.StreamResponse) -> None:
        """Lets the browser show a response to an allowed origin (CORS)."""
        origin = request.headers.get("Origin")
        if origin and self._allows(origin):
            response.headers["Access-Control-Allow-Origin"] = origin
            response.headers["Access-Control-Allow-Headers"] = "Content-Type"
            response.headers["Access-Control-Expose-Headers"] = UNREAD_HEADER
            response.headers["Vary"] = "Origin"

    def _allows(self, origin: str) -> bool:
        return origin in self._origins or bool(_EXTENSION.fullmatch(origin))
