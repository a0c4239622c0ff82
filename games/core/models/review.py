from django.db import models

from accounts.models import Player
from games.core.models.matches import Match


class Share(models.Model):
    """A link that opens an ended match to anybody. It goes when its maker's account does."""

    token = models.CharField(max_length=32, primary_key=True, editable=False)
    match = models.ForeignKey(Match, models.PROTECT, related_name="shares", db_index=False)
    player = models.ForeignKey(Player, models.CASCADE, related_name="shares")
    show_name = models.BooleanField(default=True)
    created_at = models.DateTimeField()

    class Meta:
        constraints = [models.UniqueConstraint("match", "player", name="one_share_per_player")]


class Analysis(models.Model):
    """Master's opinion of how one seat played an ended hand."""

    match = models.ForeignKey(Match, models.PROTECT, related_name="analyses", db_index=False)
    hand = models.PositiveSmallIntegerField()
    seat = models.PositiveSmallIntegerField()
    result = models.JSONField(null=True)  # null until it is ready
    requeue_at = models.DateTimeField()  # when its task may be taken for lost
    leased_until = models.DateTimeField()  # when the worker that has it may be taken for dead

    class Meta:
        verbose_name_plural = "analyses"
        constraints = [models.UniqueConstraint("match", "hand", "seat", name="one_analysis")]
