from django.db import models

from accounts.models.players import Player, Token

PLATFORMS = ("ios", "android", "web")


class Device(models.Model):
    """Where to send a player's notifications, for as long as the token that asked for them."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="devices", db_index=False)
    token = models.ForeignKey(Token, models.CASCADE, related_name="+")
    key = models.CharField(max_length=128)  # the app's own id for it
    platform = models.CharField(max_length=16)
    push_token = models.TextField(editable=False)
    push_digest = models.CharField(max_length=64, unique=True, editable=False)  # fits an index
    locale = models.CharField(max_length=16)
    updated_at = models.DateTimeField()

    class Meta:
        constraints = [models.UniqueConstraint("player", "key", name="one_of_each_device")]


class Reminder(models.Model):
    """How far something had got when a player was last reminded of it."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="+", db_index=False)
    subject = models.UUIDField()
    seq = models.PositiveIntegerField()
    sent_at = models.DateTimeField(db_index=True)

    class Meta:
        constraints = [models.UniqueConstraint("player", "subject", name="one_reminder_of_each")]
