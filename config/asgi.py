"""The ASGI application: sockets on the event loop, Django on a fixed pool of threads."""

import os
from typing import Any

from a2wsgi import WSGIMiddleware
from channels.routing import ProtocolTypeRouter, URLRouter
from django.core.wsgi import get_wsgi_application
from django.urls import re_path

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
django_application: Any = get_wsgi_application()

from api_schema.bodies import body_limit  # noqa: E402  (these need Django set up)
from config.logs import REQUEST_ID, choose_id  # noqa: E402
from games.ws.consumer import RoomSocket  # noqa: E402
from games.ws.hub import hub  # noqa: E402

# Django's own ASGI handler starts a thread, and so a database connection, for every request.
HTTP_THREADS = 8
_django = WSGIMiddleware(django_application, workers=HTTP_THREADS)


async def http(scope: Any, receive: Any, send: Any) -> None:
    """Read the body here, up to its limit, so that a slow sender never holds a thread."""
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
            return
        body += message["body"]
        more = message["more_body"]

    async def whole_body() -> Any:
        return {"type": "http.request", "body": bytes(body), "more_body": False}

    headers.append((b"content-length", b"%d" % max(declared, len(body))))
    await _django(scope | {"headers": headers}, whole_body, send)


async def lifespan(scope: Any, receive: Any, send: Any) -> None:
    await receive()
    await hub.start()
    await send({"type": "lifespan.startup.complete"})
    await receive()
    await hub.stop()
    await send({"type": "lifespan.shutdown.complete"})


async def no_such_socket(scope: Any, receive: Any, send: Any) -> None:
    await send({"type": "websocket.close"})


_sockets: list[Any] = [
    re_path(r"^ws/v1/rooms/(?P<room>[^/]+)$", RoomSocket.as_asgi()),  # type: ignore[arg-type]
    re_path("", no_such_socket),  # type: ignore[arg-type]
]
_router = URLRouter(_sockets)


async def websocket(scope: Any, receive: Any, send: Any) -> None:
    REQUEST_ID.set(choose_id(dict(scope["headers"]).get(b"x-request-id", b"").decode("latin1")))
    await _router(scope, receive, send)


application = ProtocolTypeRouter({"http": http, "websocket": websocket, "lifespan": lifespan})
