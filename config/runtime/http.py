"""HTTP: Django's WSGI handler on the lanes' threads, none of which ever waits for a peer.

Django's own ASGI handler starts a thread, and so a database connection, for every request.
"""

import re
from collections.abc import Hashable, Iterable
from contextlib import suppress
from functools import partial
from io import BytesIO
from itertools import islice
from tempfile import SpooledTemporaryFile
from typing import IO, Any, cast

from a2wsgi.wsgi import build_environ
from corsheaders.middleware import CorsMiddleware
from django.core.handlers.wsgi import WSGIHandler, WSGIRequest
from django.db import close_old_connections
from django.middleware.locale import LocaleMiddleware
from django.urls import Resolver404, resolve

from api_schema.addresses import address_of
from api_schema.bodies import body_limit
from api_schema.lanes import Busy, Lane
from api_schema.responses import problem_response
from config.runtime.collector import making_garbage
from config.runtime.logs import Handler, log_requests
from games.staff.personal_data.api import EXPORTS

SMALL_BODY_BYTES = 64 * 1024  # about what the server buffers for any connection
_MOST_IN_MEMORY = 8 * SMALL_BODY_BYTES
_BLOCKS_AT_ONCE = 16  # of a static file, 4 KiB each

PAGES = Lane("pages", places=2)  # they need no database, and outlast its outages
UPLOADS = Lane("uploads", places=32, per_caller=2, length=100)  # a large body waits on disk
# By the first part of the path, for a view that names no lane.
USUAL_LANES = {
    "api": Lane("api", places=6),
    "service": Lane("service", places=2),
    "admin": Lane("admin", places=2, per_caller=2, length=200, patience=20),
    "healthz": Lane("healthz", places=1, per_caller=1),
    "readyz": Lane("readyz", places=2, per_caller=1, patience=2),
}
_SUBJECT = re.compile("/api/v1/(?:rooms|matches|invites)/([^/]+)")

_django = WSGIHandler()
# Quick enough for the event loop, and still logged, translated and readable across origins.
_translated: Any = LocaleMiddleware(lambda _: problem_response(Busy()))
_refuse = log_requests(cast(Handler, CorsMiddleware(_translated)))


class PeerGone(Exception):
    pass


async def http(scope: Any, receive: Any, send: Any) -> None:
    try:
        start, response = await _answer(scope, receive)
    except PeerGone:
        return
    except Busy:
        response = _refuse(WSGIRequest(_environ(scope, BytesIO())))
        start = _start(response.status_code, response.items())
    if not response.streaming:
        await send(start)
        await send({"type": "http.response.body", "body": response.content})
        return
    lane = EXPORTS if lane_for(scope) is EXPORTS else PAGES
    try:
        await send(start)
        while blocks := await lane.run(partial(_next_blocks, response)):
            await send({"type": "http.response.body", "body": blocks, "more_body": True})
        await send({"type": "http.response.body"})
    except (RuntimeError, Busy):
        pass  # the first is how uvicorn says that a peer with several requests under way has gone
    finally:
        with suppress(Busy):
            await lane.run(response.close)


def lane_for(scope: Any) -> Lane:
    method, path = "GET" if scope["method"] == "HEAD" else scope["method"], scope["path"]
    with suppress(Resolver404, AttributeError, KeyError):
        view: Any = resolve(path).func
        lanes: dict[str, Lane] = vars(view).get("lanes") or view.cls.lanes
        return lanes[method]
    return USUAL_LANES.get(path[1:].partition("/")[0], PAGES)


def locked_by(scope: Any) -> Hashable:
    """A write waits for the lock of the room or match that it names, or else of its player."""
    if scope["method"] in ("GET", "HEAD", "OPTIONS") or not scope["path"].startswith("/api/"):
        return None
    if subject := _SUBJECT.match(scope["path"]):
        return subject[1].lower()
    token: bytes | None = dict(scope["headers"]).get(b"authorization")
    return token


def _next_blocks(response: Iterable[bytes]) -> bytes:
    try:
        return b"".join(islice(response, _BLOCKS_AT_ONCE))
    finally:
        close_old_connections()  # or a slow peer would keep one from the pool


async def _answer(scope: Any, receive: Any) -> tuple[dict[str, Any], Any]:
    """A body is read up to its limit. Django refuses one that is, or says that it is, longer."""
    limit, caller = body_limit(scope["path"]), address_of(scope)
    declared = int(dict(scope["headers"]).get(b"content-length", 0))
    start = BytesIO()
    unread = declared <= limit and await _read(receive, start, min(limit, SMALL_BODY_BYTES))
    if not unread or start.tell() > limit:
        return await _run(scope, start, declared, caller)
    async with UPLOADS.place(caller):
        with SpooledTemporaryFile(_MOST_IN_MEMORY) as body:
            body.write(start.getvalue())
            await _read(receive, body, limit)
            return await _run(scope, body, declared, caller)


async def _run(
    scope: Any, body: IO[bytes], declared: int, caller: str
) -> tuple[dict[str, Any], Any]:
    respond = partial(_respond, _environ(scope, body, declared))
    with making_garbage():
        return await lane_for(scope).run(respond, caller, locked_by(scope))


async def _read(receive: Any, body: IO[bytes], limit: int) -> bool:
    """Add to `body` until it ends or is past `limit`. Returns whether there is more."""
    more = True
    while more and body.tell() <= limit:
        message = await receive()
        if message["type"] == "http.disconnect":
            raise PeerGone
        try:
            body.write(message["body"])
        except OSError:  # the disk is full
            raise Busy from None
        more = message["more_body"]
    return more


def _environ(scope: Any, body: IO[bytes], declared: int = 0) -> Any:
    headers = [
        # Every body here is UTF-8, and Django fails on a charset that is no text encoding.
        (name, value.partition(b";")[0] if name == b"content-type" else value)
        for name, value in scope["headers"]
        if name != b"content-length"
    ]
    headers.append((b"content-length", b"%d" % max(declared, body.tell())))
    body.seek(0)
    return build_environ(scope | {"headers": headers}, body)  # type: ignore[arg-type]


def _respond(environ: Any) -> tuple[dict[str, Any], Any]:
    start: dict[str, Any] = {}

    def start_response(status: str, headers: list[tuple[str, str]]) -> None:
        start.update(_start(int(status[:3]), headers))

    response = _django(environ, start_response)  # type: ignore[arg-type]
    if not response.streaming:
        response.close()  # on this thread, whose connection it gives back
    return start, response


def _start(status: int, headers: Iterable[tuple[str, str]]) -> dict[str, Any]:
    encoded = [
        (name.lower().encode("latin1"), value.strip().encode("latin1")) for name, value in headers
    ]
    return {"type": "http.response.start", "status": status, "headers": encoded}
