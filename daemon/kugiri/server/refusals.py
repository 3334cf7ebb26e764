"""Whatever goes wrong, the client gets the protocol's error and the log gets no draft."""

import logging
from http import HTTPStatus

import msgspec
from aiohttp import web

from kugiri.errors import KugiriError, fault_report
from kugiri.protocol import MAX_BYTES, MAX_CHARACTERS, Id, Refusal

_STATUS: dict[str, int] = {
    "invalid_request": HTTPStatus.BAD_REQUEST,
    "invalid_json": HTTPStatus.BAD_REQUEST,
    "forbidden": HTTPStatus.FORBIDDEN,
    "not_found": HTTPStatus.NOT_FOUND,
    "method_not_allowed": HTTPStatus.METHOD_NOT_ALLOWED,
    "paused": HTTPStatus.CONFLICT,
    "too_large": HTTPStatus.REQUEST_ENTITY_TOO_LARGE,
    "unsupported_media_type": HTTPStatus.UNSUPPORTED_MEDIA_TYPE,
    "internal": HTTPStatus.INTERNAL_SERVER_ERROR,
}


def refusal(error: Exception, id: Id = None) -> Refusal:
    match error:
        case Refusal():
            return Refusal(error.code, str(error), error.id if id is None else id)
        case KugiriError():
            return Refusal("too_large" if error.code == "too_large" else "invalid_request", str(error), id)
        case web.HTTPRequestEntityTooLarge():
            limits = f"{MAX_BYTES >> 20} MB, and {MAX_CHARACTERS:,} characters of text"
            return Refusal("too_large", f"The request is too large: the limits are {limits}")
        case web.HTTPNotFound():
            return Refusal("not_found", "There is nothing at this path")
        case web.HTTPMethodNotAllowed():
            return Refusal(
                "method_not_allowed", f"This path takes {', '.join(sorted(error.allowed_methods))}"
            )
        case web.HTTPClientError():
            return Refusal("invalid_request", error.text or error.reason)
        case web.RequestPayloadError() | ConnectionError():
            return Refusal("invalid_request", "The request's body is broken or cut short")
    logging.getLogger("kugiri").error("%s", fault_report(error))
    return Refusal("internal", f"kugiri failed on this request ({type(error).__name__}): see its log", id)


def json_response(message: msgspec.Struct, status: int = HTTPStatus.OK) -> web.Response:
    body = msgspec.json.encode(message)
    return web.Response(body=body, status=status, content_type="application/json", charset="utf-8")


def error_response(error: Exception, id: Id = None) -> web.Response:
    refused = refusal(error, id)
    return json_response(refused.reply(), _STATUS[refused.code])
