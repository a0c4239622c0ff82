from typing import Literal
from uuid import uuid4

from django.db import models

from accounts.models import Player
from games.core.models import Room

Declined = Literal["request", "invitation"]


class Invitation(models.Model):
    id = models.UUIDField(primary_key=True, default=uuid4, editable=False)
    room = models.ForeignKey(Room, models.CASCADE, related_name="+", db_index=False)
    sender = models.ForeignKey(Player, models.CASCADE, related_name="+")
    guest = models.ForeignKey(Player, models.CASCADE, related_name="+")
    created_at = models.DateTimeField()

    class Meta:
        constraints = [models.UniqueConstraint("room", "guest", "sender", name="one_invitation")]


class Decline(models.Model):
    """`player` has declined something from `other`, and gets no more of it for a while."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="+", db_index=False)
    other = models.ForeignKey(Player, models.CASCADE, related_name="+")
    kind: "models.CharField[Declined, Declined]" = models.CharField(max_length=16)
    until = models.DateTimeField(db_index=True)

    class Meta:
        db_table = "friends_rebuff"
        constraints = [models.UniqueConstraint("player", "other", "kind", name="one_decline")]
