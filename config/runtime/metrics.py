"""Serving Prometheus metrics, on a port of their own so that the public one never has them."""

from collections.abc import Iterator
from datetime import datetime

from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.db import DatabaseError, InterfaceError, connection
from django.db.models import Count, Min
from django.utils import timezone
from prometheus_client import REGISTRY, start_http_server
from prometheus_client.core import GaugeMetricFamily as Gauge
from prometheus_client.registry import Collector

from games.core.journal.reading import READERS, unread_entries
from games.core.models import Liveness, Match
from games.core.store.timing import GRACE
from games.integration import webhooks


def serve() -> None:
    host, port = settings.DURAK_METRICS_HOST, settings.DURAK_METRICS_PORT
    if not port:
        return
    REGISTRY.register(Backlog())
    try:
        start_http_server(port, host)
    except OSError as error:
        raise ImproperlyConfigured(
            f"DURAK_METRICS_PORT: cannot listen on {host}:{port}: {error}."
            " Each process on a host needs a port of its own."
        ) from error


class Backlog(Collector):
    """Read from the database at each scrape, so it is told even when no worker runs."""

    def describe(self) -> list[Gauge]:
        return []  # or registering would query

    def collect(self) -> Iterator[Gauge]:
        try:
            gauges = _read_backlog()
        except (DatabaseError, InterfaceError):
            gauges = []
        finally:
            connection.close()  # each scrape has a thread of its own
        yield Gauge("durak_database_up", "Whether the database answered.", bool(gauges))
        yield from gauges


def _read_backlog() -> list[Gauge]:
    now = timezone.now()
    late = Match.objects.filter(sweep_at__isnull=False, due_at__lt=now - GRACE)
    found = late.aggregate(count=Count("*"), oldest=Min("due_at"))
    waited = (now - (found["oldest"] or now)).total_seconds()
    ages = Gauge("durak_pulse_age_seconds", "Since a part last worked.", labels=["part"])
    for part, at in Liveness.objects.values_list("part", "at"):
        ages.add_metric([part], (now - at).total_seconds())
    unread = Gauge("durak_journal_unread", "Facts that a reader has yet to see.", labels=["reader"])
    for name, reader in READERS.items():
        unread.add_metric([name], unread_entries(reader).count())
    return [
        Gauge("durak_overdue_matches", "Matches whose bot, clock or deal is late.", found["count"]),
        Gauge("durak_overdue_seconds", "How late the latest of them is.", waited),
        ages,
        unread,
        *(_webhook_gauges(now) if settings.DURAK_WEBHOOK_URL else ()),
    ]


def _webhook_gauges(now: datetime) -> list[Gauge]:
    hook = webhooks.state(now)
    failures = Gauge("durak_webhook_failures", "Failed deliveries in a row.", labels=["error"])
    failures.add_metric([hook.last_error if hook.failures else ""], hook.failures)
    waiting = webhooks.backlog(hook).count()
    return [
        Gauge("durak_webhook_backlog", "Events that are yet to be delivered.", waiting),
        failures,
    ]
