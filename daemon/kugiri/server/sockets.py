"""One WebSocket: its requests are answered in order, and a newer draft replaces one that still waits."""

import asyncio
from collections import OrderedDict

import msgspec
from aiohttp import WSMsgType, web

from kugiri import protocol
from kugiri.protocol import Refusal, Request
from kugiri.server.refusals import refusal
from kugiri.server.worker import Worker

MAX_WAITING = 64  # past this the socket is not read, which bounds what a client that never reads can cost


class Conversation:
    def __init__(self, socket: web.WebSocketResponse, worker: Worker) -> None:
        self._socket = socket
        self._worker = worker
        self._waiting: OrderedDict[object, Request] = OrderedDict()
        self._turns: asyncio.Queue[None] = asyncio.Queue(MAX_WAITING)

    async def hold(self) -> None:
        """Returns when the client has gone, whose unanswered requests are dropped."""
        answering = asyncio.create_task(self._answer())
        try:
            async for message in self._socket:
                if message.type is WSMsgType.TEXT:
                    await self._accept(message.data)
                elif message.type is WSMsgType.BINARY:
                    refused = Refusal("unsupported_media_type", "Send JSON in a text frame, not a binary one")
                    await self._send(refused.reply())
        finally:
            answering.cancel()

    async def _accept(self, message: str) -> None:
        try:
            request = protocol.decode(message)
        except Refusal as refused:
            await self._send(refused.reply())
            return
        key = object() if request.draft is None else request.draft
        replaced = self._waiting.get(key)
        self._waiting[key] = request
        if replaced is None:
            await self._turns.put(None)
        else:
            await self._send(Refusal("superseded", "A newer request has the same draft", replaced.id).reply())

    async def _answer(self) -> None:
        while True:
            await self._turns.get()
            _, request = self._waiting.popitem(last=False)
            try:
                await self._send(await self._worker.answer(request))
            except Exception as error:
                await self._send(refusal(error, request.id).reply())

    async def _send(self, message: msgspec.Struct) -> None:
        try:
            await self._socket.send_frame(msgspec.json.encode(message), WSMsgType.TEXT)
        except ConnectionError:
            await self._socket.close(drain=False)
