from django.apps import AppConfig
from django.db.models.signals import post_migrate, pre_delete


class ModerationConfig(AppConfig):
    name = "games.moderation"

    def ready(self) -> None:
        from games.journal import reading
        from games.moderation import receivers
        from games.moderation.services import meetings

        reading.register(meetings.READER)
        pre_delete.connect(receivers.player_deleted, sender="accounts.Player")
        post_migrate.connect(receivers.migrated, sender=self)
