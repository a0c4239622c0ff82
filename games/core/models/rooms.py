from datetime import datetime, timedelta
from typing import TYPE_CHECKING, Literal, get_args
from uuid import uuid4

from django.db import models

from accounts.models import Player
from games.core.models.kinds import KINDS, Mode, RoomKind, kind_of
from games.core.models.queues import Queue

RoomStatus = Literal["open", "expired", "closed"]
Away = Literal["left", "timed_out", "called", "removed"]  # why a bot has a person's cards
if TYPE_CHECKING:
    AwayField = models.CharField[Away | None, Away | None]

MODES = tuple(KINDS)
ROOM_STATUSES: tuple[RoomStatus, ...] = get_args(RoomStatus)
SHUT = tuple(status for status in ROOM_STATUSES if status != "open")


def lifetime(mode: Mode) -> timedelta:
    return KINDS[mode].lifetime


class Room(models.Model):
    """A table where matches are played one after another."""

    id = models.UUIDField(primary_key=True, default=uuid4, editable=False)
    mode: "models.CharField[Mode, Mode]" = models.CharField(max_length=16)
    rules = models.JSONField()
    turn_seconds = models.PositiveIntegerField(default=0)
    pass_seconds = models.PositiveSmallIntegerField(default=0, db_default=0)
    status: "models.CharField[RoomStatus, RoomStatus]" = models.CharField(
        max_length=16, default="open"
    )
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

    listed = models.BooleanField(default=False, db_default=False)
    queue = models.ForeignKey(Queue, models.PROTECT, null=True, related_name="+", db_index=False)
    rated = models.BooleanField(default=False, db_default=False)  # until its second match
    tournament_id = models.UUIDField(null=True)  # its table lies above this one
    gated = models.BooleanField(default=False, db_default=False)  # its match spends passes
    reference = models.CharField(max_length=255, null=True)  # null unless the operator arranged it
    ready_seconds = models.PositiveIntegerField(null=True)  # to accept in, if not as usual
    ready_by = models.DateTimeField(null=True)
    free_seats = models.PositiveSmallIntegerField(null=True)  # only while it is public and open

    class Meta:
        indexes = [
            models.Index(
                fields=["mode", "acted_at"], condition=models.Q(status="open"), name="open_rooms"
            ),
            models.Index(
                fields=["free_seats", "created_at", "id"],
                condition=models.Q(free_seats__isnull=False),
                name="public_tables",
            ),
            models.Index("ready_by", condition=models.Q(ready_by__isnull=False), name="ready_by"),
            models.Index(
                fields=["tournament_id", "status"],
                condition=models.Q(tournament_id__isnull=False),
                name="tournament_rooms",
            ),
        ]

    @property
    def kind(self) -> RoomKind:
        return kind_of(self)

    @property
    def last_acted_at(self) -> datetime:
        return max(self.acted_at, self.match.acted_at) if self.match else self.acted_at

    @property
    def expires_at(self) -> datetime:
        return self.last_acted_at + self.kind.lifetime

    @property
    def awaits_acceptance(self) -> bool:
        """Its players were chosen for it, and it is called off if one of them will not play."""
        is_offer = self.kind.is_arranged or bool(self.kind.accept_within)
        return self.status == "open" and not self.match_id and is_offer

    @property
    def plays_once(self) -> bool:
        return self.gated or self.kind.plays_once

    @property
    def accept_within(self) -> timedelta | None:
        seconds = self.ready_seconds
        return timedelta(seconds=seconds) if seconds else self.kind.accept_within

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
    away: "AwayField" = models.CharField(max_length=16, null=True)  # type: ignore[assignment]
    vacated = models.BooleanField(default=False, db_default=False)  # its bot yields to a newcomer
    duraks = models.PositiveIntegerField(default=0, db_default=0)  # its holder's, in this room
    rating = models.IntegerField(null=True)  # its holder's, in the queue that made this room
    seen_at = models.DateTimeField(null=True)  # its holder's last sign of life, if that is noted

    class Meta:
        constraints = [models.UniqueConstraint("room", "number", name="one_of_each_seat")]

    @property
    def free(self) -> bool:
        return self.player_id is None and self.bot is None

    @property
    def present(self) -> bool:
        """A person holds it, and no bot is standing in."""
        return self.player_id is not None and self.bot is None

    def empty(self) -> None:
        self.player, self.bot, self.ready, self.entropy, self.rating = None, None, False, "", None
        self.in_match, self.away, self.vacated, self.duraks = False, None, False, 0


class Bar(models.Model):
    """This player is kept out of this room."""

    room = models.ForeignKey(Room, models.PROTECT, related_name="bars", db_index=False)
    player = models.ForeignKey(Player, models.CASCADE, related_name="+")
    until = models.DateTimeField(null=True)  # null is for good
    by_host = models.BooleanField(default=False, db_default=False)  # so a host can lift it

    class Meta:
        constraints = [models.UniqueConstraint("room", "player", name="one_bar")]

    @classmethod
    def holding(cls, now: datetime) -> "models.QuerySet[Bar]":
        return cls.objects.exclude(until__lte=now)
