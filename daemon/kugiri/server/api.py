"""The routes under /v1."""

import asyncio
from contextlib import suppress
from typing import Any

from aiohttp import WSCloseCode, web

from kugiri import documents, protocol
from kugiri.options import checked
from kugiri.protocol import Refusal, Request
from kugiri.server.access import UNREAD_HEADER
from kugiri.server.refusals import error_response, json_response
from kugiri.server.sockets import Conversation
from kugiri.server.worker import Worker

_LISTS = ("protected_words", "muted_hints")
# The most protected words, each as long as it may be and percent-encoded, take 2.4 MB.
_LONGEST_QUERY = 2_500_000
_MOST_FIELDS = 2000


class Api:
    def __init__(self, worker: Worker) -> None:
        self._worker = worker
        self._sockets: set[web.WebSocketResponse] = set()

    def add_to(self, app: web.Application) -> None:
        app.router.add_get("/v1/health", self._health)
        app.router.add_get("/v1/ws", self._converse)
        app.router.add_post("/v1/analyze", self._analyze)
        app.router.add_post("/v1/format", self._format)
        app.on_shutdown.append(self._close_sockets)

    async def _health(self, _: web.Request) -> web.Response:
        return json_response(protocol.HEALTH)

    async def _analyze(self, http: web.Request) -> web.Response:
        if http.content_type != "application/json":
            raise Refusal(
                "unsupported_media_type", "Content-Type must be application/json; /v1/format takes plain text"
            )
        request = protocol.decode(await http.read())
        try:
            return json_response(await self._worker.answer(request))
        except Exception as error:
            return error_response(error, request.id)

    async def _format(self, http: web.Request) -> web.Response:
        """A file in, its formatted text out, with the options in the query."""
        if http.content_type.startswith("multipart/"):
            raise Refusal(
                "unsupported_media_type", "Send the text as the body itself: curl --data-binary @FILE"
            )
        if len(http.raw_path) > _LONGEST_QUERY or http.raw_path.count("&") > _MOST_FIELDS:
            raise Refusal("too_large", "The query is longer than any options can be")
        query: dict[str, Any] = dict(http.query.items())
        query |= {name: http.query.getall(name) for name in _LISTS if name in query}
        chosen = checked(query, strings=True)
        document = await asyncio.to_thread(
            documents.read, await http.read(), "The body", http.charset, protocol.MAX_CHARACTERS
        )
        reply = await self._worker.answer(Request(document.text, documents.with_kind(chosen, document.kind)))
        unread = {UNREAD_HEADER: ", ".join(document.unread)} if document.unread else {}
        return web.Response(text=reply.formatted, headers=unread)

    async def _converse(self, http: web.Request) -> web.WebSocketResponse:
        socket = web.WebSocketResponse(compress=False, max_msg_size=protocol.MAX_BYTES)
        await socket.prepare(http)
        self._sockets.add(socket)
        try:
            await Conversation(socket, self._worker).hold()
        finally:
            self._sockets.discard(socket)
        return socket

    async def _close_sockets(self, _: web.Application) -> None:
        closing = [socket.close(code=WSCloseCode.GOING_AWAY, drain=False) for socket in self._sockets]
        with suppress(TimeoutError):  # a client that never reads
            await asyncio.wait_for(asyncio.gather(*closing), 0.5)
