"""Forgetting the rooms that quick match offered, and in which nothing was played."""

from datetime import datetime, timedelta

from django.db import transaction
from django.db.models import Exists, OuterRef

from games.core.models import Bar, Room, Seat
from games.lobby.models import Pairing, Ticket
from games.lobby.ratings.models import RatedSeat
from games.staff.erasure import hold_off_erasures
from games.staff.models import Action, Report

KEPT_FOR = timedelta(weeks=1)  # for cooldowns, reports and the daily figures
ROOMS_PER_BATCH = 200


def forget_old_offers(now: datetime) -> None:
    """But for those that a report or the trail speaks of."""
    offered = Room.objects.filter(queue__isnull=False, reference=None)
    unplayed = offered.filter(match=None).exclude(status="open")
    old = unplayed.filter(acted_at__lte=now - KEPT_FOR)
    for model in (Report, Action, Ticket):
        old = old.exclude(Exists(model.objects.filter(room_id=OuterRef("pk"))))
    while old.exists():
        with transaction.atomic():
            hold_off_erasures()
            batch = list(old.values_list("id", flat=True)[:ROOMS_PER_BATCH])
            for part in (Seat, Bar, Pairing, RatedSeat):
                part.objects.filter(room__in=batch).delete()
            Room.objects.filter(pk__in=batch).delete()
