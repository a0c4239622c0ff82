from uuid import uuid4

from django.db import models

from accounts.models import Player, Token
from games.core.models.rooms import Room


class Node(models.Model):
    """A running web process."""

    id = models.UUIDField(primary_key=True)
    name = models.TextField(default="")  # for the operator
    seen_at = models.DateTimeField()
    reported_at = models.DateTimeField(null=True)  # it was serving up to then


class Presence(models.Model):
    """An open socket. It lasts as long as its node is seen, so it is written only twice."""

    id = models.UUIDField(primary_key=True)
    node = models.ForeignKey(Node, models.CASCADE)
    room = models.ForeignKey(Room, models.CASCADE, null=True)  # null for the player's own socket
    watching = models.BooleanField(default=False, db_default=False)
    player = models.ForeignKey(Player, models.SET_NULL, null=True)
    token = models.ForeignKey(Token, models.SET_NULL, null=True)  # null once revoked
    since = models.DateTimeField(null=True)


class Visit(models.Model):
    """A socket that was open at a seat. It tells staff who was connected when."""

    room = models.ForeignKey(Room, models.CASCADE, related_name="+")
    player = models.ForeignKey(Player, models.CASCADE, related_name="+")
    since = models.DateTimeField()
    until = models.DateTimeField(db_index=True)
    node_stopped = models.BooleanField(default=False)  # so the server ended it


class Outage(models.Model):
    """Some time between these two moments, a part of the service was not working."""

    part = models.CharField(max_length=16)
    since = models.DateTimeField()
    until = models.DateTimeField(db_index=True)


class Liveness(models.Model):
    """When a part of the service was last known to work. A gap is an outage."""

    part = models.CharField(max_length=16, primary_key=True)
    at = models.DateTimeField()
    resumed_at = models.DateTimeField(null=True)  # after its last gap
    spares_until = models.DateTimeField(null=True)  # no room expires before then

    class Meta:
        db_table = "games_pulse"


class Lineage(models.Model):
    """Tells this database from a copy of it. There is one row. See `games.core.lineage`."""

    id = models.UUIDField(primary_key=True, default=uuid4)
    stamp = models.CharField(max_length=32)
    since = models.DateTimeField()  # it was made then, or last accepted after a restore
