"""The desk's pages, files and endpoints. The server's access rules stand in front of them."""

import asyncio
from functools import partial
from pathlib import Path

from aiohttp import web

from kugiri import documents
from kugiri.bundled import DESK, EXTENSION
from kugiri.errors import KugiriError
from kugiri.protocol import MAX_CHARACTERS, Refusal
from kugiri.server.refusals import json_response
from kugiri.server.worker import Worker

_HEADERS = {
    # Nothing comes from outside, and no string can become markup or script.
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
        "base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "
        "require-trusted-types-for 'script'; trusted-types 'none'"
    ),
    "Cache-Control": "no-cache",  # or an upgrade would mix new modules with old ones
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
}


def add(app: web.Application, worker: Worker) -> None:
    app.router.add_get("/", partial(_file, DESK / "index.html"))
    app.router.add_get("/guide", partial(_file, DESK / "guide" / "index.html"))
    app.router.add_get("/desk/extension", _extension)
    app.router.add_post("/desk/open", _open)
    app.router.add_post("/desk/readings", partial(_readings, worker))
    for prefix, folder in (("/desk", DESK), ("/ui", EXTENSION / "ui"), ("/icons", EXTENSION / "icons")):
        for path in folder.rglob("*.*"):
            app.router.add_get(f"{prefix}/{path.relative_to(folder).as_posix()}", partial(_file, path))


async def _file(path: Path, _: web.Request) -> web.FileResponse:
    return web.FileResponse(path, headers=_HEADERS)


async def _extension(_: web.Request) -> web.Response:
    return web.json_response({"folder": str(EXTENSION), "manifest": str(EXTENSION / "manifest.json")})


async def _open(http: web.Request) -> web.Response:
    """A file in, its text out, with what could not be read in it. The page words an error by its code."""
    try:
        data = await http.clone(client_max_size=documents.MAX_FILE_BYTES).read()
    except web.HTTPRequestEntityTooLarge:
        limit = documents.MAX_FILE_BYTES >> 20
        raise Refusal("too_large", f"The file is too large: the limit is {limit} MB.") from None
    try:
        document = await asyncio.to_thread(documents.read, data, "The file", limit=MAX_CHARACTERS)
        if not document.text.strip():
            raise KugiriError("The file has no text.", code="empty")
    except KugiriError as error:
        status = 413 if error.code == "too_large" else 400
        return json_response(Refusal(error.code, str(error)).reply(), status)
    return web.json_response({"text": document.text, "unread": document.unread})


async def _readings(worker: Worker, http: web.Request) -> web.Response:
    from kugiri.server import readings  # not before, since its tables add a twentieth to the launch

    request = readings.decode(await http.read())
    return json_response(await worker.call(partial(readings.steps, request)))
