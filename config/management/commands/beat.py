import signal
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError

from config.runtime import celery, metrics


class Command(BaseCommand):
    help = "Run the Celery scheduler, which queues the sweep and other regular work."

    def handle(self, *args: Any, **options: Any) -> None:
        if not settings.REDIS_URL:
            raise CommandError(
                "REDIS_URL is not set. Without it, `durak serve` runs the scheduler."
            )
        metrics.serve()
        signal.signal(signal.SIGTERM, signal.default_int_handler)
        celery.scheduler().start()
