from datetime import UTC, datetime

from django.db import models

from accounts.models import Player
from games.core.models import Match, Queue
from games.lobby.tournaments.models import Tournament

NOT_YET = datetime(9000, 1, 1, tzinfo=UTC)  # so whoever has not played is behind all who have


class Board(models.Model):
    """The standings of one tournament, or of one season of a queue."""

    queue = models.ForeignKey(Queue, models.PROTECT, related_name="+", db_index=False)
    tournament = models.OneToOneField(Tournament, models.PROTECT, null=True, related_name="board")
    season = models.CharField(max_length=7, null=True)  # a month, as in 2027-01
    closed_at = models.DateTimeField(null=True)
    announced = models.CharField(max_length=64, default="")  # a digest of what the feed last said

    class Meta:
        default_permissions = ()
        constraints = [models.UniqueConstraint(fields=["queue", "season"], name="one_season")]
        indexes = [models.Index("season", condition=models.Q(closed_at=None), name="open_boards")]


class Standing(models.Model):
    """A player's row on a board. Once that has closed, it keeps its place if they are erased."""

    board = models.ForeignKey(Board, models.PROTECT, related_name="standings")
    player = models.ForeignKey(Player, models.SET_NULL, null=True, related_name="+", db_index=False)
    joined_at = models.DateTimeField()
    disqualified = models.BooleanField(default=False)
    to_remind = models.BooleanField(default=False)  # of its tournament's start
    # Only `boards` changes these.
    points = models.PositiveIntegerField(default=0)
    matches = models.PositiveIntegerField(default=0)
    reached_at = models.DateTimeField(default=NOT_YET)  # its points
    listed = models.BooleanField()
    trophy = models.PositiveSmallIntegerField(null=True)  # a rank

    class Meta:
        default_permissions = ()
        constraints = [models.UniqueConstraint(fields=["player", "board"], name="one_standing")]
        indexes = [
            models.Index(
                fields=["board", "-points", "reached_at", "id"],
                condition=models.Q(listed=True),
                name="standings",
            ),
            models.Index("board", condition=models.Q(trophy__isnull=False), name="trophies"),
            models.Index("board", condition=models.Q(to_remind=True), name="entries_to_remind"),
        ]


class Rung(models.Model):
    """How many are listed on a board with so many points. A rank is a sum of these.

    Those with none have no rung, or everybody who joins would wait for its lock.
    """

    board = models.ForeignKey(Board, models.PROTECT, related_name="+", db_index=False)
    points = models.PositiveIntegerField()
    players = models.IntegerField()

    class Meta:
        default_permissions = ()
        constraints = [models.UniqueConstraint(fields=["board", "points"], name="one_board_rung")]


class Score(models.Model):
    """What one seat of a match earned on one board. It counts unless the match is void."""

    standing = models.ForeignKey(Standing, models.PROTECT, related_name="scores")
    match = models.ForeignKey(Match, models.PROTECT, related_name="+", db_index=False)
    seat = models.PositiveSmallIntegerField()
    points = models.PositiveSmallIntegerField()
    proven = models.BooleanField()  # false in a season, if none of the opponents was known

    class Meta:
        default_permissions = ()
        constraints = [models.UniqueConstraint(fields=["match", "standing"], name="one_score")]
