from django.db import models

from accounts.models import Player

FIRST_RATING = 1000


class Puzzle(models.Model):
    """One that has been tried, or was found in a match. The other shipped ones have no row."""

    id = models.CharField(primary_key=True, max_length=12)  # follows from the position
    position = models.TextField()
    themes = models.JSONField()
    rating = models.FloatField()
    attempts = models.PositiveIntegerField(default=0)
    shipped = models.BooleanField()

    class Meta:
        default_permissions = ()


class Solver(models.Model):
    """What a player's first attempts add up to."""

    player = models.OneToOneField(Player, models.CASCADE, primary_key=True, related_name="+")
    rating = models.FloatField(default=FIRST_RATING)
    attempts = models.PositiveIntegerField(default=0)
    solved = models.PositiveIntegerField(default=0)
    solved_on = models.DateField(null=True)  # the latest day, in UTC
    streak = models.PositiveIntegerField(default=0)  # days in a row, up to that one

    class Meta:
        default_permissions = ()


class Attempt(models.Model):
    """A player's first at a puzzle that came to an end."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="+", db_index=False)
    puzzle = models.ForeignKey(Puzzle, models.PROTECT, related_name="+", db_index=False)
    solved = models.BooleanField()
    rating_before = models.IntegerField()  # the player's
    rating_after = models.IntegerField()
    at = models.DateTimeField()

    class Meta:
        default_permissions = ()
        constraints = [models.UniqueConstraint(fields=["player", "puzzle"], name="one_attempt")]


class FinishedLesson(models.Model):
    player = models.ForeignKey(Player, models.CASCADE, related_name="+", db_index=False)
    lesson = models.CharField(max_length=32)
    at = models.DateTimeField()

    class Meta:
        default_permissions = ()
        constraints = [models.UniqueConstraint(fields=["player", "lesson"], name="one_finish")]
