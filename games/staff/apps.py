from django.apps import AppConfig
from django.db.models.signals import post_migrate, pre_delete


class StaffConfig(AppConfig):
    name, label = "games.staff", "moderation"

    def ready(self) -> None:
        from games.core.journal import facts, writing
        from games.staff import meetings, receivers

        writing.AT_ONCE[facts.PlayerSeated] = meetings.record_meetings
        pre_delete.connect(receivers.player_deleted, sender="accounts.Player")
        post_migrate.connect(receivers.migrated, sender=self)
