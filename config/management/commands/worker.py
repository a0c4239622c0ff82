import signal
from argparse import ArgumentParser
from typing import Any

from celery.signals import setup_logging, worker_ready
from celery.worker import state
from django.conf import settings
from django.core.management import BaseCommand, CommandError

from config.runtime import celery, metrics, startup
from games.core.realtime import notify
from games.core.realtime.queue import app


class Command(BaseCommand):
    help = "Run a Celery worker: bots, clocks and other background work."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "--queue", choices=celery.QUEUES, help="serve one queue only (default: both)"
        )

    def handle(self, *args: Any, queue: str | None, **options: Any) -> None:
        if not settings.REDIS_URL:
            raise CommandError("REDIS_URL is not set. Without it, `durak serve` runs the worker.")
        startup.warn_of_doubtful_settings()
        metrics.serve()
        startup.guard_database()
        startup.wait_for_database()
        notify.news_may_be_lost()  # by the process that this one may be replacing
        queues = [queue] if queue else celery.QUEUES
        celery.warm_up_in_background()  # even for `default`, which plays overdue searchers' moves
        setup_logging.connect(_keep_our_logging)
        worker_ready.connect(_stop_quietly_on_sigterm)
        app.Worker(quiet=True, redirect_stdouts=False, **celery.worker_options(queues)).start()


def _keep_our_logging(**_: Any) -> None:
    """Celery leaves logging alone if anything listens for this signal."""


def _stop_quietly_on_sigterm(**_: Any) -> None:
    """What Celery's own handler does, without printing a line that is not JSON."""
    signal.signal(signal.SIGTERM, lambda *_: setattr(state, "should_stop", 0))
