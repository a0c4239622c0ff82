"""The ASGI application: sockets on the event loop, Django on fixed pools of threads."""

import os
from typing import Any

import django
from channels.routing import ProtocolTypeRouter, URLRouter
from django.urls import re_path

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
django.setup(set_prefix=False)

from config.runtime.http import http  # noqa: E402  (these need Django set up)
from config.runtime.logs import REQUEST_ID, choose_id  # noqa: E402
from config.storage.bounded import bound_waits  # noqa: E402
from games.play.sockets.consumer import RoomSocket  # noqa: E402
from games.play.sockets.hub import hub  # noqa: E402
from games.social.inbox.consumer import InboxSocket  # noqa: E402
from games.social.inbox.inboxes import inboxes  # noqa: E402


async def lifespan(scope: Any, receive: Any, send: Any) -> None:
    await receive()
    bound_waits()
    await hub.start()
    await inboxes.start()
    await send({"type": "lifespan.startup.complete"})
    await receive()
    await hub.stop()
    await send({"type": "lifespan.shutdown.complete"})


async def no_such_socket(scope: Any, receive: Any, send: Any) -> None:
    await send({"type": "websocket.close"})


_sockets: list[Any] = [
    re_path(r"^ws/v1/rooms/(?P<room>[^/]+)$", RoomSocket.as_asgi()),  # type: ignore[arg-type]
    re_path(r"^ws/v1/me$", InboxSocket.as_asgi()),  # type: ignore[arg-type]
    re_path("", no_such_socket),  # type: ignore[arg-type]
]
_router = URLRouter(_sockets)


async def websocket(scope: Any, receive: Any, send: Any) -> None:
    REQUEST_ID.set(choose_id(dict(scope["headers"]).get(b"x-request-id", b"").decode("latin1")))
    await _router(scope, receive, send)


application = ProtocolTypeRouter({"http": http, "websocket": websocket, "lifespan": lifespan})
