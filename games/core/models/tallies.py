from django.db import models

from accounts.models import Player


class Tally(models.Model):
    """A player's results in one mode, summed over the seats that are marked `counted`."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="tallies", db_index=False)
    mode = models.CharField(max_length=16)
    counts = models.JSONField()  # by name; one that is missing is 0

    class Meta:
        verbose_name_plural = "tallies"
        constraints = [models.UniqueConstraint("player", "mode", name="one_tally_per_mode")]
