from typing import Any

from django.apps import AppConfig
from django.db.models.signals import post_migrate


class SupportConfig(AppConfig):
    name = "games.staff.support"

    def ready(self) -> None:
        post_migrate.connect(_migrated, sender=self)


def _migrated(using: str, **_: Any) -> None:
    from games.staff.groups import SUPPORT, set_up_group

    set_up_group(SUPPORT, using, content_type__app_label="support")
