from django.db import models


class Queue(models.Model):
    """A game that strangers are paired for. Each has ratings of its own."""

    name = models.SlugField(primary_key=True, max_length=32)
    rules = models.JSONField()
    turn_seconds = models.PositiveSmallIntegerField()
    pass_seconds = models.PositiveSmallIntegerField(default=0)
    position = models.PositiveSmallIntegerField(default=0)  # in the list that apps show
    retired = models.BooleanField(default=False)

    class Meta:
        ordering = ["position", "name"]

    def __str__(self) -> str:
        return self.name
