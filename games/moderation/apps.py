from django.apps import AppConfig
from django.db.models.signals import post_migrate, post_save, pre_delete


class ModerationConfig(AppConfig):
    name = "games.moderation"

    def ready(self) -> None:
        from games.moderation import receivers

        post_save.connect(receivers.seat_saved, sender="games.Seat")
        pre_delete.connect(receivers.player_deleted, sender="accounts.Player")
        post_migrate.connect(receivers.migrated, sender=self)
