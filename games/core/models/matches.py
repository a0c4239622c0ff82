from typing import TYPE_CHECKING, get_args

from django.db import models

from accounts.models import Player
from games.core.models.rooms import Room
from games.engine.state import Status
from games.proof.chain import Header

if TYPE_CHECKING:
    from games.core.models.rooms import AwayField

MATCH_STATUSES: tuple[Status, ...] = get_args(Status)


class Match(models.Model):
    """A match is its `header` and its log. Only the store changes what follows from them."""

    id = models.UUIDField(primary_key=True, editable=False)
    room = models.ForeignKey(Room, models.PROTECT, related_name="matches", db_index=False)
    number = models.PositiveIntegerField()  # within its room
    header = models.TextField()  # exactly as it was hashed
    seed = models.CharField(max_length=64, editable=False)  # secret
    public_key = models.CharField(max_length=64, default="")
    signature = models.CharField(max_length=128, default="")
    created_at = models.DateTimeField(db_index=True)
    public = models.BooleanField(default=False, db_default=False)  # begun where anyone could watch
    rated = models.BooleanField(default=False, db_default=False)

    # Derived from the log, for speed: see `derived_columns` in the store.
    status: "models.CharField[Status, Status]" = models.CharField(max_length=16)
    seq = models.PositiveIntegerField()
    head = models.CharField(max_length=64)
    turn = models.PositiveSmallIntegerField(null=True)
    together = models.JSONField(null=True)  # the seats waited for, when there is more than one
    checkpoints = models.JSONField()  # [seq of the deal, dealer] for each hand
    scorecard = models.JSONField()  # [hand, durak, ending] for each ended hand
    moved_at = models.DateTimeField()
    ended_at = models.DateTimeField(null=True, db_index=True)

    # Counts changes that are not in the log (seats, host, clocks), so that a copy can go stale.
    revision = models.PositiveIntegerField(default=1)
    acted_at = models.DateTimeField()  # a person's last move
    waiting_since = models.DateTimeField(null=True)  # when the running clock started
    skipped_hand = models.PositiveSmallIntegerField(null=True)  # in which bots move at once
    due_at = models.DateTimeField(null=True)  # when the server moves: a bot, the clock or a deal
    sweep_at = models.DateTimeField(null=True)  # when the sweep may next claim that work
    remind_at = models.DateTimeField(null=True)  # when to remind an absent person of their turn

    audited_at = models.DateTimeField(null=True)
    audit_fault = models.TextField(default="")  # empty if the audit passed
    audit_seq = models.PositiveIntegerField(null=True)

    class Meta:
        verbose_name_plural = "matches"
        constraints = [
            models.UniqueConstraint("room", "number", name="one_of_each_match_number"),
            models.UniqueConstraint(
                "room", condition=models.Q(ended_at=None), name="one_unfinished_match_per_room"
            ),
        ]
        indexes = [
            models.Index("sweep_at", condition=models.Q(sweep_at__isnull=False), name="due_work"),
            models.Index(
                "remind_at", condition=models.Q(remind_at__isnull=False), name="due_reminders"
            ),
            models.Index("ended_at", condition=models.Q(audited_at=None), name="unaudited"),
            models.Index("audited_at", condition=~models.Q(audit_fault=""), name="failed_audits"),
        ]

    @property
    def waiting(self) -> list[int]:
        return self.together or ([] if self.turn is None else [self.turn])

    @property
    def commitment(self) -> str:
        return Header.from_text(self.header).commitment


class Participant(models.Model):
    """Who sat where when a match began. This, not the room, decides who may see and move."""

    match = models.ForeignKey(Match, models.PROTECT, related_name="participants", db_index=False)
    seat = models.PositiveSmallIntegerField()
    player = models.ForeignKey(Player, models.SET_NULL, null=True, related_name="participations")
    bot = models.CharField(max_length=16, null=True)  # who plays the seat now, if not the person
    removed = models.BooleanField(default=False)  # by a moderator: they cannot take the seat back
    away: "AwayField" = models.CharField(max_length=16, null=True)  # type: ignore[assignment]
    quit = models.BooleanField(default=False, db_default=False)  # a bot finished the match for them
    # In a rated match: a bot has the seat while it is still in, or had it when it went out.
    deserted = models.BooleanField(default=False, db_default=False)
    deserted_after = models.PositiveIntegerField(null=True)  # they last left after this `seq`
    deserted_in = models.PositiveIntegerField(null=True)  # this `revision`, which orders leavers
    left_freely_after = models.PositiveIntegerField(null=True)  # a `seq`: see `may_leave_freely`
    counted = models.BooleanField(default=False, db_default=False)  # in its player's `Tally`

    class Meta:
        constraints = [models.UniqueConstraint("match", "seat", name="one_participant_per_seat")]
        indexes = [
            models.Index(
                "player", condition=models.Q(counted=False, player__isnull=False), name="uncounted"
            )
        ]


class LogEntry(models.Model):
    """One move. Triggers refuse to update or delete it."""

    pk = models.CompositePrimaryKey("match_id", "seq")
    match = models.ForeignKey(Match, models.PROTECT, related_name="log", db_index=False)
    seq = models.PositiveIntegerField()
    type = models.CharField(max_length=16)
    seat = models.PositiveSmallIntegerField(null=True)
    cards = models.CharField(max_length=32)  # separated by spaces
    target = models.CharField(max_length=2, null=True)
    reason = models.CharField(max_length=16, null=True)
    by = models.CharField(max_length=32)
    at = models.CharField(max_length=24)  # text, because the text is what is hashed
    hash = models.CharField(max_length=64)

    class Meta:
        db_table = "games_entry"


class SigningKey(models.Model):
    """The public half of every key that has signed a record here."""

    public_key = models.CharField(max_length=64, primary_key=True)
    first_used_at = models.DateTimeField()
