"""pygls, made to follow the specification and to keep drafts out of editors' logs."""

import logging
from collections.abc import Generator, Iterator
from contextlib import contextmanager
from typing import Any

from lsprotocol import types
from pygls.exceptions import FeatureRequestError, JsonRpcException, JsonRpcInvalidRequest
from pygls.lsp.server import LanguageServer
from pygls.protocol import LanguageServerProtocol, lsp_method
from pygls.protocol.json_rpc import RPCMessage, RPCRequest

from kugiri import __version__
from kugiri.errors import KugiriError, fault_report


class _Protocol(LanguageServerProtocol):
    @lsp_method(types.INITIALIZE)
    def lsp_initialize(self, params: types.InitializeParams) -> Generator[Any, Any, types.InitializeResult]:
        params.capabilities.general = None  # leaves UTF-16, which every client has, as the only encoding
        return (yield from super().lsp_initialize(params))

    def structure_message(self, data: dict[str, Any]) -> Any:
        """Answers a malformed request, for which pygls would leave the editor waiting."""
        try:
            return super().structure_message(data)
        except JsonRpcException as error:
            if "id" in data and "method" in data:
                self._send_response(data["id"], error=error.to_response_error())
            raise

    def handle_message(self, message: RPCMessage) -> None:
        if self._shutdown and isinstance(message, RPCRequest):
            self._send_response(message.id, error=JsonRpcInvalidRequest().to_response_error())
        else:
            super().handle_message(message)


class BaseServer(LanguageServer):
    protocol: _Protocol

    def __init__(self) -> None:
        # Whole texts, since pygls applies a partial change to lines that it has split its own way.
        super().__init__("kugiri", __version__, types.TextDocumentSyncKind.Full, protocol_cls=_Protocol)
        logging.getLogger("pygls").setLevel(logging.CRITICAL)  # it logs whole messages, draft and all

    def serve(self) -> bool:
        """Serves on standard input and output, and says whether the editor asked for the end."""
        self.start_io()
        return self.protocol._shutdown

    def complain(self, message: str) -> None:
        self.window_show_message(types.ShowMessageParams(types.MessageType.Error, message))

    def report_server_error(self, error: Exception, source: type[Exception]) -> None:
        if source is not FeatureRequestError:  # whose response tells of it
            self.complain(f"kugiri could not handle a message from the editor: {type(error).__name__}")


@contextmanager
def error_responses() -> Iterator[None]:
    """Turns an exception into an error response that quotes no draft."""
    try:
        yield
    except JsonRpcException:
        raise
    except KugiriError as error:
        raise JsonRpcException(str(error), types.LSPErrorCodes.RequestFailed) from None
    except Exception as error:
        raise JsonRpcException(fault_report(error)) from None
