from typing import Any

from django.apps import AppConfig
from django.db import connections
from django.db.models.signals import post_migrate

from games.core.store import triggers


class CoreConfig(AppConfig):
    name, label = "games.core", "games"

    def ready(self) -> None:
        # Not a migration: SQLite drops a table's triggers whenever a migration rebuilds it.
        post_migrate.connect(_install_triggers, sender=self)


def _install_triggers(using: str, **_: Any) -> None:
    triggers.install(connections[using])
