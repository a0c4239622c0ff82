import gc
import socket
from argparse import ArgumentParser
from typing import Any

import uvicorn
from django.conf import settings
from django.core.management import BaseCommand, CommandError, call_command
from django.utils import timezone

from api_schema.bodies import MOST_BODY_BYTES
from config import celery
from config.settings.environment import text
from games.models import Node
from games.services import clocks, presence

_STUCK_PEER_MS = 30_000


class Command(BaseCommand):
    help = "Serve the API, sockets and pages. Without REDIS_URL, also migrate and run Celery."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--host", default="127.0.0.1", help="0.0.0.0 for other devices")
        parser.add_argument("--port", type=int, default=text("PORT", "8000"))

    def handle(self, *args: Any, host: str, port: int, **options: Any) -> None:
        listener = _listen(host, port)
        port = listener.getsockname()[1]
        if not text("DURAK_PUBLIC_URL"):
            settings.DURAK_PUBLIC_URL = f"http://localhost:{port}"
        if not settings.REDIS_URL:
            _start_everything_else()
        celery.warm_up_in_background()

        config = uvicorn.Config(
            "config.asgi:application",
            log_config=None,
            access_log=False,  # paths hold invite codes and share links
            server_header=False,
            forwarded_allow_ips=settings.DURAK_TRUSTED_PROXIES,
            lifespan="on",
            timeout_graceful_shutdown=10,
            ws_max_size=MOST_BODY_BYTES,
            ws_per_message_deflate=False,
            ws_ping_interval=10,
            ws_ping_timeout=15,
        )
        config.load()
        gc.freeze()  # or every full collection walks all of Django while the sockets wait
        self.stdout.write(
            f"Durak is at {settings.DURAK_PUBLIC_URL} (the API is described at /docs)"
        )
        self.stdout.flush()
        try:
            uvicorn.Server(config).run([listener])
        except KeyboardInterrupt:
            self.stdout.write("Stopped.")


def _listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family, backlog=2048)
    except (OSError, OverflowError) as error:
        raise CommandError(f"Cannot listen on {host}:{port}: {error}") from error
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    if hasattr(socket, "TCP_USER_TIMEOUT"):  # drop a peer that will not even read its close frame
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, _STUCK_PEER_MS)
    return listener


def _start_everything_else() -> None:
    call_command("migrate", verbosity=0, interactive=False)
    # This is the only process, so whatever ran before it has stopped.
    presence.forget_nodes(list(Node.objects.values_list("id", flat=True)))
    clocks.pulse("web", timezone.now(), restarted=True)
    celery.start_embedded()
