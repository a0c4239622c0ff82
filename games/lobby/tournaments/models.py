from datetime import datetime
from typing import Literal
from uuid import uuid4

from django.conf import settings
from django.db import models

from api_schema.languages import translated
from games.core.models import Queue

State = Literal["open", "closing", "finished", "cancelled"]  # closing: its last matches are on
Status = Literal["upcoming", "running", "finished", "cancelled"]

UNFINISHED = ("open", "closing")


class Series(models.Model):
    """Each tournament of it is scheduled when the one before starts, on the same terms."""

    first_day = models.DateField()
    every_days = models.PositiveSmallIntegerField()
    time = models.TimeField()  # by the clocks of its zone
    zone = models.CharField(max_length=64)
    due_at = models.DateTimeField(null=True)  # its latest tournament's start; null once stopped

    class Meta:
        verbose_name_plural = "series"
        default_permissions = ()

    def __str__(self) -> str:
        day = "day" if self.every_days == 1 else f"{self.first_day:%A}"
        return f"every {day} at {self.time:%H:%M} in {self.zone}"


class Tournament(models.Model):
    id = models.UUIDField(primary_key=True, default=uuid4, editable=False)
    titles = models.JSONField()  # by language
    queue = models.ForeignKey(Queue, models.PROTECT, related_name="+")
    starts_at = models.DateTimeField(db_index=True)
    minutes = models.PositiveSmallIntegerField()
    ends_at = models.DateTimeField()  # with the time that was given back: see `clock`
    gated = models.BooleanField(default=False)
    reference = models.CharField(max_length=255, null=True, db_index=True)
    series = models.ForeignKey(Series, models.PROTECT, null=True, related_name="tournaments")
    state: "models.CharField[State, State]" = models.CharField(max_length=16, default="open")
    created_at = models.DateTimeField()

    class Meta:
        default_permissions = ("view", "add")
        indexes = [models.Index(fields=["state", "starts_at"], name="tournaments_by_state")]

    def __str__(self) -> str:
        return translated(self.titles, settings.LANGUAGE_CODE) or ""

    def status(self, now: datetime) -> Status:
        if self.state == "finished" or self.state == "cancelled":
            return self.state
        return "upcoming" if now < self.starts_at else "running"


def with_status(status: Status, now: datetime) -> models.Q:
    if status == "upcoming":
        return models.Q(state="open", starts_at__gt=now)
    if status == "running":
        return models.Q(state__in=UNFINISHED, starts_at__lte=now)
    return models.Q(state=status)
