from django.db import models


class Day(models.Model):
    """A day in UTC. Once `final`, it is never written again."""

    date = models.DateField(primary_key=True)
    final = models.BooleanField()
    counted_at = models.DateTimeField()

    players = models.PositiveIntegerField()  # dealt into a match that began on this day
    monthly_players = models.PositiveIntegerField(null=True)  # null until it is final
    new_players = models.PositiveIntegerField()
    back_after_1 = models.PositiveIntegerField()  # of `players`, those who were new the day before
    back_after_7 = models.PositiveIntegerField()

    matches = models.PositiveIntegerField()  # begun
    kinds = models.JSONField()  # matches, by the kind of room
    rules = models.JSONField()  # matches, by the rules as JSON; only the commonest
    waits = models.JSONField()  # by queue: [median, 90th percentile], in seconds

    seats = models.PositiveIntegerField()  # people's, in online matches that ended
    quits = models.PositiveIntegerField()

    class Meta:
        default_permissions = ("view",)
