from django.db import models

from accounts.models import Player
from games.core.models import Queue, Room
from games.lobby.ratings.models import Rating


class Ticket(models.Model):
    """A player's place in a queue. What became of its room is read from the room: see `tickets`."""

    player = models.OneToOneField(Player, models.CASCADE, related_name="ticket")
    queue = models.ForeignKey(Queue, models.PROTECT, related_name="tickets")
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
