from typing import Any

from django.apps import AppConfig
from django.db import connections
from django.db.models.signals import post_migrate

from games.store import triggers


class GamesConfig(AppConfig):
    name = "games"

    def ready(self) -> None:
        from games.journal import reading
        from games.services import push, tallies

        reading.register(push.READER)
        reading.register(tallies.READER)
        # Not a migration: SQLite drops a table's triggers whenever a migration rebuilds it.
        post_migrate.connect(_install_triggers, sender=self)


def _install_triggers(using: str, **_: Any) -> None:
    triggers.install(connections[using])
