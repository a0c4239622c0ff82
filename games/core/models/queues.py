from django.db import models


class Queue(models.Model):
    """A game that strangers are paired for. Each has ratings of its own."""

    name = models.SlugField(primary_key=True, max_length=32)
    titles = models.JSONField(default=dict, db_default={})  # by language
    rules = models.JSONField()
    turn_seconds = models.PositiveSmallIntegerField()
    pass_seconds = models.PositiveSmallIntegerField(default=0)
    position = models.PositiveSmallIntegerField(default=0)  # in the list that apps show
    retired = models.BooleanField(default=False)
    gated = models.BooleanField(default=False, db_default=False)  # each match takes a pass
    bots_after = models.PositiveSmallIntegerField(null=True, blank=True)  # for tickets with none

    class Meta:
        ordering = ["position", "name"]

    def __str__(self) -> str:
        return self.name
