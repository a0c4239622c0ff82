from django.apps import AppConfig
from django.db.models.signals import pre_delete


class AccountsConfig(AppConfig):
    name = "accounts"

    def ready(self) -> None:
        from accounts import lasting_bans

        pre_delete.connect(lasting_bans.identity_deleted, sender="accounts.Identity")
