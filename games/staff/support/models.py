from accounts.models import Player


class Account(Player):
    """A player, under permissions that moderators do not have."""

    class Meta:
        proxy = True
        default_permissions = ("view",)
        permissions = [
            ("export_account", "Can export an account's data"),
            ("erase_account", "Can erase an account"),
        ]
