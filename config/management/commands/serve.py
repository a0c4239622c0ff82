import logging
from argparse import ArgumentParser
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext, suppress
from typing import Any

from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.core.management import BaseCommand, call_command
from django.db import connection
from django.utils import timezone

from api_schema.addresses import is_loopback
from config.runtime import celery, metrics, proxies, startup
from config.runtime.server import Server, listen, raise_open_file_limit
from config.settings.environment import text
from config.storage import database
from games.core import outages
from games.core.models import Node
from games.play import presence
from games.play.turns import clocks

logger = logging.getLogger(__name__)


class Command(BaseCommand):
    help = "Serve the API, sockets and pages. Without REDIS_URL, also migrate and run Celery."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--host", default="127.0.0.1", help="0.0.0.0 for other devices")
        parser.add_argument("--port", type=int, default=text("PORT", "8000"))

    def handle(self, *args: Any, host: str, port: int, **options: Any) -> None:
        if settings.DEBUG and not is_loopback(host):
            raise ImproperlyConfigured(f"DURAK_DEBUG must be off to serve others, on {host}.")
        proxies.require_trusted_proxy()
        listener = listen(host, port)
        if not text("DURAK_PUBLIC_URL"):
            settings.DURAK_PUBLIC_URL = f"http://localhost:{listener.getsockname()[1]}"
        startup.warn_of_doubtful_settings()
        raise_open_file_limit()
        metrics.serve()

        with nullcontext() if settings.REDIS_URL else _everything_else():
            startup.guard_database()
            startup.database_is_ready()  # if it is only out of reach, /readyz says so meanwhile
            connection.close()
            server = Server()
            celery.warm_up_in_background()
            self._say(f"Durak is at {settings.DURAK_PUBLIC_URL} (the API is described at /docs)")
            with suppress(KeyboardInterrupt):
                server.run([listener])
        self._say("Stopped.")

    def _say(self, news: str) -> None:
        if settings.DURAK_LOG_FORMAT == "json":
            logger.info(news)
        else:
            self.stdout.write(news)
            self.stdout.flush()


@contextmanager
def _everything_else() -> Iterator[None]:
    with database.sole_use():
        call_command("migrate", verbosity=0, interactive=False, alone=True)
        # This is the only process, so whatever ran before it has stopped.
        now = timezone.now()
        presence.forget_nodes(list(Node.objects.values_list("id", flat=True)), now)
        outages.note_alive("web", now, resumed=True)
        clocks.restart_clocks(now)
        startup.guard_database()
        with celery.embedded():
            yield
