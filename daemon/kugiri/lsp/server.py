"""The requests and notifications that kugiri takes. It has an engine of its own, and needs no daemon."""

import asyncio
from typing import Any
from urllib.parse import unquote, urlsplit

from lsprotocol import types
from pygls.exceptions import JsonRpcContentModified, JsonRpcException, JsonRpcServerNotInitialized

from kugiri import documents, settings
from kugiri.errors import KugiriError
from kugiri.lsp import features
from kugiri.lsp.base import BaseServer, error_responses
from kugiri.lsp.lines import Lines
from kugiri.options import checked
from kugiri.protocol import Reply, Request
from kugiri.server.worker import Worker


class Server(BaseServer):
    def __init__(self) -> None:
        super().__init__()
        self._chosen: dict[str, Any] = {}  # by the editor
        self.reviews: dict[str, asyncio.Task[None]] = {}  # the latest for each open document
        self._defaults: dict[str, Any] = {}
        self._worker: Worker | None = None

    def load(self) -> None:
        self._defaults = settings.load().options
        self._worker = Worker(self._defaults)

    def choose(self, options: Any) -> None:
        try:
            self._chosen = checked(options or {})  # Lua's empty table may come as a list
        except KugiriError as error:
            raise KugiriError(f"There is a mistake in kugiri's options: {error}") from None

    async def read(self, uri: str, editing: bool = False) -> tuple[Reply, Lines]:
        if self._worker is None:
            raise JsonRpcServerNotInitialized
        document = self.workspace.text_documents.get(unquote(uri))
        if document is None:
            raise KugiriError("The editor has not opened this document for kugiri.")
        text = document.source
        kind = documents.kind_of(unquote(urlsplit(uri).path), document.language_id or "", text)
        if kind is None and editing and "kind" not in self._chosen:
            raise KugiriError(
                "kugiri does not know this kind of document, and could break it. "
                "If it is prose, set the option `kind`."
            )
        reply = await self._worker.answer(Request(text, documents.with_kind(self._chosen, kind)))
        if self.workspace.text_documents.get(unquote(uri)) is not document or document.source != text:
            raise JsonRpcContentModified  # the edits would land in the wrong places
        return reply, Lines(text)

    async def hover(self, uri: str, position: types.Position) -> types.Hover | None:
        locale = (self._defaults | self._chosen).get("locale", "ja")
        return features.hover(*await self.read(uri), position, locale)

    def review(self, uri: str) -> None:
        """Starts on a document's hints, in place of those of its last version."""
        if uri in self.reviews:
            self.reviews[uri].cancel()
        self.reviews[uri] = asyncio.create_task(self._review(uri))

    async def _review(self, uri: str) -> None:
        try:
            with error_responses():
                found = features.diagnostics(*await self.read(uri))
        except JsonRpcException as error:
            found = [features.warning(error.message)]
        version = self.workspace.get_text_document(uri).version
        self.text_document_publish_diagnostics(types.PublishDiagnosticsParams(uri, found, version))


server = Server()


@server.feature(types.INITIALIZE)
def _initialize(params: types.InitializeParams) -> None:
    with error_responses():
        server.choose(params.initialization_options)
        server.load()


@server.feature(types.WORKSPACE_DID_CHANGE_CONFIGURATION)
def _configure(params: types.DidChangeConfigurationParams) -> None:
    if isinstance(params.settings, dict) and "kugiri" in params.settings:
        try:
            server.choose(params.settings["kugiri"])
        except KugiriError as error:
            server.complain(str(error))
        for uri in server.reviews:
            server.review(uri)


@server.feature(types.TEXT_DOCUMENT_DID_OPEN)
@server.feature(types.TEXT_DOCUMENT_DID_CHANGE)
def _review(params: types.DidOpenTextDocumentParams | types.DidChangeTextDocumentParams) -> None:
    server.review(params.text_document.uri)


@server.feature(types.TEXT_DOCUMENT_DID_CLOSE)
def _close(params: types.DidCloseTextDocumentParams) -> None:
    uri = params.text_document.uri
    if review := server.reviews.pop(uri, None):
        review.cancel()
    server.text_document_publish_diagnostics(types.PublishDiagnosticsParams(uri, []))


@server.feature(types.TEXT_DOCUMENT_FORMATTING)
async def _format(params: types.DocumentFormattingParams) -> list[types.TextEdit]:
    with error_responses():
        return features.edits(*await server.read(params.text_document.uri, editing=True))


@server.feature(types.TEXT_DOCUMENT_RANGE_FORMATTING)
async def _format_range(params: types.DocumentRangeFormattingParams) -> list[types.TextEdit]:
    with error_responses():
        return features.edits(*await server.read(params.text_document.uri, editing=True), params.range)


@server.feature(types.TEXT_DOCUMENT_HOVER)
async def _hover(params: types.HoverParams) -> types.Hover | None:
    with error_responses():
        return await server.hover(params.text_document.uri, params.position)


@server.feature(types.TEXT_DOCUMENT_CODE_ACTION, types.CodeActionOptions([types.CodeActionKind.QuickFix]))
async def _fix(params: types.CodeActionParams) -> list[types.CodeAction]:
    uri = params.text_document.uri
    with error_responses():
        return features.fixes(*await server.read(uri), uri, params.range)
