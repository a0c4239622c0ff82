from datetime import datetime, timedelta
from uuid import uuid4

from django.conf import settings
from django.db import models

from accounts.models import Player

MODES = ("online", "computer", "same_device")
ROOM_STATUSES = ("open", "expired", "closed")
SAVE_LIFETIME = timedelta(days=365)


def lifetime(mode: str) -> timedelta:
    """How long a room lives after a person last acted in it."""
    return timedelta(seconds=settings.DURAK_ROOM_TTL_SECONDS) if mode == "online" else SAVE_LIFETIME


class Room(models.Model):
    """A table with fixed rules, where matches are played one after another."""

    id = models.UUIDField(primary_key=True, default=uuid4, editable=False)
    mode = models.CharField(max_length=16)
    rules = models.JSONField()
    turn_seconds = models.PositiveIntegerField(default=0)
    status = models.CharField(max_length=16, default="open")
    version = models.PositiveIntegerField(default=1)
    host = models.PositiveSmallIntegerField(default=0)
    invite_code = models.CharField(max_length=16, null=True, unique=True)
    match = models.OneToOneField("games.Match", models.PROTECT, null=True, related_name="+")
    next_seed = models.CharField(max_length=64, editable=False)  # secret
    next_commitment = models.CharField(max_length=64)
    created_at = models.DateTimeField(db_index=True)
    acted_at = models.DateTimeField()  # a move touches only its match: see `last_acted_at`
    request_key = models.CharField(max_length=64, null=True, unique=True, editable=False)
    request_digest = models.CharField(max_length=64, default="", editable=False)

    class Meta:
        indexes = [
            models.Index(
                fields=["mode", "acted_at"], condition=models.Q(status="open"), name="open_rooms"
            )
        ]

    @property
    def last_acted_at(self) -> datetime:
        return max(self.acted_at, self.match.acted_at) if self.match else self.acted_at

    @property
    def expires_at(self) -> datetime:
        return self.last_acted_at + lifetime(self.mode)

    @property
    def in_play(self) -> bool:
        return self.match is not None and self.match.ended_at is None


class Seat(models.Model):
    """Free, a person's or a bot's. With both `player` and `bot`, the bot is standing in."""

    room = models.ForeignKey(Room, models.PROTECT, related_name="seats", db_index=False)
    number = models.PositiveSmallIntegerField()
    player = models.ForeignKey(Player, models.SET_NULL, null=True, related_name="seats")
    bot = models.CharField(max_length=16, null=True)
    ready = models.BooleanField(default=False)
    entropy = models.CharField(max_length=64, default="")
    in_match = models.BooleanField(default=False)  # its holder was dealt into the room's match

    class Meta:
        constraints = [models.UniqueConstraint("room", "number", name="one_of_each_seat")]

    @property
    def free(self) -> bool:
        return self.player_id is None and self.bot is None
