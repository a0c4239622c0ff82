from typing import Literal
from uuid import uuid4

from django.db import models

from accounts.models import Player

Standing = Literal["friend", "asked", "asking"]


class Friendship(models.Model):
    """How `player` stands with `other`, who has the mirror of this row.

    An `asked` with no mirror is a request that looks sent and has not arrived.
    """

    id = models.UUIDField(primary_key=True, default=uuid4, editable=False)
    player = models.ForeignKey(Player, models.CASCADE, related_name="+", db_index=False)
    other = models.ForeignKey(Player, models.CASCADE, related_name="+")
    status: "models.CharField[Standing, Standing]" = models.CharField(max_length=8)
    since = models.DateTimeField()

    class Meta:
        app_label = "friends"  # `social` changes it, and it sits here for the lobby to read
        constraints = [models.UniqueConstraint("player", "other", name="one_friendship")]
