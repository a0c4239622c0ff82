"""Asking about maintenance. Nothing is cached, so every node obeys the switch at once."""

from datetime import datetime

from django.db.models import Q

from accounts.prepared import Select
from api_schema.problems import Problem
from games.core.maintenance.models import Notice

RETRY_SECONDS = 60

_ON = Q(maintenance_since__isnull=False)
_SWITCHED_ON = Select(lambda: Notice.objects.filter(_ON).values_list("pk"))


class InMaintenance(Problem):
    def __init__(self) -> None:
        super().__init__("maintenance", retry_after=RETRY_SECONDS)


def in_maintenance() -> bool:
    return bool(_SWITCHED_ON.rows())


def was_on_since(time: datetime) -> bool:
    """Whether the switch has been on at any moment since then, which excuses whoever is late."""
    return Notice.objects.filter(_ON | Q(lifted_at__gte=time)).exists()


def refuse_in_maintenance() -> None:
    if in_maintenance():
        raise InMaintenance
