"""HTTP: Django's WSGI handler on a fixed pool of threads, none of which ever waits for a peer.

Django's own ASGI handler starts a thread, and so a database connection, for every request.
"""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextvars import copy_context
from functools import partial
from io import BytesIO
from itertools import islice
from typing import Any, TypeVar

from a2wsgi.wsgi import build_environ
from django.core.handlers.wsgi import WSGIHandler

from api_schema.bodies import body_limit
from config.runtime.collector import making_garbage

Result = TypeVar("Result")

THREADS = 8
_BLOCKS_AT_ONCE = 16  # of a static file, 4 KiB each

_threads = ThreadPoolExecutor(THREADS, thread_name_prefix="http")
_django = WSGIHandler()


async def http(scope: Any, receive: Any, send: Any) -> None:
    environ = await _read_request(scope, receive)
    if environ is None:
        return
    with making_garbage():
        start, response = await _in_thread(partial(_respond, environ))
    if not response.streaming:
        await send(start)
        await send({"type": "http.response.body", "body": response.content})
        return
    try:
        await send(start)
        while blocks := await _in_thread(lambda: b"".join(islice(response, _BLOCKS_AT_ONCE))):
            await send({"type": "http.response.body", "body": blocks, "more_body": True})
        await send({"type": "http.response.body"})
    except RuntimeError:
        pass  # how uvicorn says that a peer with several requests under way has gone
    finally:
        _in_thread(response.close)


async def _read_request(scope: Any, receive: Any) -> Any:
    """A WSGI environment with the body read, up to its limit; or None if the peer has gone."""
    limit, body, more = body_limit(scope["path"]), bytearray(), True
    headers = [
        # Every body here is UTF-8, and Django fails on a charset that is no text encoding.
        (name, value.partition(b";")[0] if name == b"content-type" else value)
        for name, value in scope["headers"]
        if name != b"content-length"
    ]
    declared = int(dict(scope["headers"]).get(b"content-length", 0))
    while more and max(declared, len(body)) <= limit:
        message = await receive()
        if message["type"] == "http.disconnect":
            return None
        body += message["body"]
        more = message["more_body"]
    headers.append((b"content-length", b"%d" % max(declared, len(body))))
    return build_environ(scope | {"headers": headers}, BytesIO(body))  # type: ignore[arg-type]


def _respond(environ: Any) -> tuple[dict[str, Any], Any]:
    start: dict[str, Any] = {"type": "http.response.start"}

    def start_response(status: str, headers: list[tuple[str, str]]) -> None:
        start["status"] = int(status[:3])
        start["headers"] = [
            (name.lower().encode("latin1"), value.strip().encode("latin1"))
            for name, value in headers
        ]

    response = _django(environ, start_response)  # type: ignore[arg-type]
    if not response.streaming:
        response.close()  # on this thread, whose connection it checks
    return start, response


def _in_thread(work: Callable[[], Result]) -> asyncio.Future[Result]:
    return asyncio.get_running_loop().run_in_executor(_threads, copy_context().run, work)
