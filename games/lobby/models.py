from typing import Literal
from uuid import uuid4

from django.db import models

from accounts.models import Player
from games.core.models import Queue, Room
from games.lobby.ratings.models import Rating
from games.lobby.tournaments.models import Tournament

PassStatus = Literal["unspent", "spent", "revoked"]


class Ticket(models.Model):
    """A player's place in a queue. What became of its room is read from the room: see `tickets`."""

    player = models.OneToOneField(Player, models.CASCADE, related_name="ticket")
    queue = models.ForeignKey(Queue, models.PROTECT, related_name="tickets")
    tournament = models.ForeignKey(Tournament, models.PROTECT, null=True, related_name="+")
    rating = models.ForeignKey(Rating, models.PROTECT, related_name="+", db_index=False)
    since = models.DateTimeField()
    seen_at = models.DateTimeField()
    bots_after = models.PositiveSmallIntegerField(null=True)  # seconds
    partner = models.ForeignKey(Player, models.CASCADE, null=True, related_name="+")
    room = models.ForeignKey(Room, models.PROTECT, null=True, related_name="+")


class Pairing(models.Model):
    """A player was offered a room."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="+", db_index=False)
    room = models.ForeignKey(Room, models.PROTECT, related_name="pairings")
    rated = models.BooleanField()
    since = models.DateTimeField()  # their ticket's
    at = models.DateTimeField()

    class Meta:
        indexes = [models.Index(fields=["player", "at"], name="pairings_of_player")]


class Pass(models.Model):
    """The operator lets a player into one match of a gated queue, or into a gated tournament.

    It outlives its player, since the operator may still owe them what it cost.
    """

    id = models.UUIDField(primary_key=True, default=uuid4, editable=False)
    reference = models.CharField(max_length=255, unique=True)
    player = models.ForeignKey(Player, models.SET_NULL, null=True, related_name="+", db_index=False)
    queue = models.ForeignKey(Queue, models.PROTECT, null=True, related_name="+", db_index=False)
    tournament = models.ForeignKey(
        Tournament, models.PROTECT, null=True, related_name="+", db_index=False
    )
    status: "models.CharField[PassStatus, PassStatus]" = models.CharField(
        max_length=8, default="unspent"
    )
    room = models.ForeignKey(Room, models.PROTECT, null=True, related_name="+")  # once it is spent
    created_at = models.DateTimeField()

    class Meta:
        verbose_name_plural = "passes"
        default_permissions = ()
        indexes = [models.Index(fields=["player", "status"], name="passes_of_player")]
