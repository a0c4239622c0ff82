from typing import Literal
from uuid import uuid4

from django.db import models

from accounts.models import Player
from games.core.models import Room

Declined = Literal["request", "invitation"]

# No link to a player has a constraint: during an upgrade, an earlier release still erases them.


class Invitation(models.Model):
    id = models.UUIDField(primary_key=True, default=uuid4, editable=False)
    room = models.ForeignKey(Room, models.CASCADE, related_name="+", db_index=False)
    sender = models.ForeignKey(Player, models.CASCADE, related_name="+", db_constraint=False)
    guest = models.ForeignKey(Player, models.CASCADE, related_name="+", db_constraint=False)
    created_at = models.DateTimeField()

    class Meta:
        constraints = [models.UniqueConstraint("room", "guest", "sender", name="one_invitation")]


class Rebuff(models.Model):
    """`player` has declined something from `other`, and gets no more of it for a while."""

    player = models.ForeignKey(
        Player, models.CASCADE, related_name="+", db_constraint=False, db_index=False
    )
    other = models.ForeignKey(Player, models.CASCADE, related_name="+", db_constraint=False)
    kind: "models.CharField[Declined, Declined]" = models.CharField(max_length=16)
    until = models.DateTimeField(db_index=True)

    class Meta:
        constraints = [models.UniqueConstraint("player", "other", "kind", name="one_rebuff")]
