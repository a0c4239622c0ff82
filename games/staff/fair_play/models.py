from uuid import uuid4

from django.db import models

from accounts.models import Player
from games.core.models import Match, Queue
from games.lobby.ratings.models import Rating
from games.staff.models import Action, Report


class Candidate(models.Model):
    """A player who has matches in a queue that are yet to be examined."""

    rating = models.OneToOneField(Rating, models.CASCADE, primary_key=True, related_name="+")
    urgent = models.BooleanField()  # they are reported or flagged
    marked_at = models.DateTimeField()

    class Meta:
        default_permissions = ()


class Examination(models.Model):
    """Counts of what one person did in one rated match. All are 0 if its log is damaged."""

    match = models.ForeignKey(Match, models.PROTECT, related_name="+", db_index=False)
    seat = models.PositiveSmallIntegerField()
    player = models.ForeignKey(Player, models.CASCADE, related_name="+")
    queue = models.ForeignKey(Queue, models.PROTECT, related_name="+", db_index=False)
    ended_at = models.DateTimeField()

    hard = models.PositiveSmallIntegerField(default=0)  # choices
    agreed = models.PositiveSmallIntegerField(default=0)  # with Master, in those
    timed = models.PositiveSmallIntegerField(default=0)  # choices of any kind
    log_time = models.FloatField(default=0)  # the sum of the logarithms of their seconds
    log_time_squared = models.FloatField(default=0)
    # By the opponent's seat, which names nobody once they are erased.
    chances = models.JSONField(default=list)  # to hurt them
    spared = models.JSONField(default=list)

    class Meta:
        default_permissions = ()
        constraints = [models.UniqueConstraint("match", "seat", name="one_examination")]
        indexes = [models.Index(fields=["queue", "ended_at"], name="examinations_of_queue")]


class Flag(models.Model):
    """A reason to look at a player. While it is open, it takes in new evidence."""

    class Kind(models.TextChoices):
        ENGINE = "engine", "Plays like Master"
        FED = "fed", "Fed by other accounts"
        SPARING = "sparing", "Spares an opponent"

    id = models.UUIDField(primary_key=True, default=uuid4, editable=False)
    player = models.ForeignKey(Player, models.CASCADE, related_name="flags")
    queue = models.ForeignKey(Queue, models.PROTECT, related_name="+", db_index=False)
    kind = models.CharField(max_length=16, choices=Kind)
    other = models.ForeignKey(Player, models.SET_NULL, null=True, related_name="+")  # the spared
    evidence = models.JSONField()  # counts, by name
    match_ids = models.JSONField()
    raised_at = models.DateTimeField()
    status = models.CharField(max_length=16, choices=Report.Status, default=Report.Status.OPEN)
    closed_by = models.ForeignKey(Action, models.PROTECT, null=True, related_name="+")

    class Meta:
        default_permissions = ("view",)
        constraints = [
            models.UniqueConstraint(
                fields=["player", "queue", "kind"],
                condition=models.Q(status="open"),
                name="one_open_flag",
            )
        ]
        indexes = [models.Index(fields=["status", "raised_at"], name="flag_queue")]
