"""The conditions that lists, filters and the front page share."""

import unicodedata
from datetime import datetime, timedelta
from uuid import UUID

from django.contrib import messages
from django.db.models import FilteredRelation, Q, QuerySet
from django.db.models.functions import Length
from django.http import HttpRequest

from accounts.models import Player
from games.core.models import Match, Room
from games.staff.admin.base import IdRange

LIVE_WITHIN = timedelta(minutes=15)
STUCK_AFTER = timedelta(minutes=1)
MOST_NAMESAKES = 200

FAILED_AUDIT = ~Q(audit_fault="")


def name_holds(words: str) -> Q:
    """Some databases ignore case in ASCII alone, so other scripts are tried in the usual cases."""
    typed = unicodedata.normalize("NFC", words)
    condition = Q(name__icontains=typed)
    if not typed.isascii():
        for spelling in {typed.lower(), typed.upper(), typed.title(), typed.capitalize()}:
            condition |= Q(name__contains=spelling)
    return condition


def players_named(request: HttpRequest, words: str) -> list[UUID]:
    """The closest matches only, since a word such as "Guest" fits nearly everyone."""
    named = Player.objects.filter(name_holds(words)).order_by(Length("name"), "-seen_at")
    found = list(named.values_list("id", flat=True)[: MOST_NAMESAKES + 1])
    if len(found) > MOST_NAMESAKES:
        messages.info(
            request,
            f"Many players have such a name, so this covers the closest {MOST_NAMESAKES}."
            " Type more of it, or use the player's id.",
        )
    return found[:MOST_NAMESAKES]


def players_with(ids: IdRange) -> list[UUID]:
    return list(Player.objects.filter(ids.of("pk")).values_list("id", flat=True))


def active_since(time: datetime, rooms: QuerySet[Room]) -> QuerySet[Room]:
    """Rooms in which a person has acted. A move touches only its match."""
    return _joined(time, rooms).filter(Q(acted_at__gte=time) | Q(played__acted_at__isnull=False))


def idle_since(time: datetime, rooms: QuerySet[Room]) -> QuerySet[Room]:
    return _joined(time, rooms).filter(Q(acted_at__lt=time) & Q(played__acted_at__isnull=True))


def _joined(time: datetime, rooms: QuerySet[Room]) -> QuerySet[Room]:
    """Joining only the recent matches is far cheaper than joining them all."""
    return rooms.alias(played=FilteredRelation("match", condition=Q(match__acted_at__gte=time)))


def live(now: datetime) -> Q:
    """`active_since` lately, written for so few rooms that a list of them beats a join."""
    time = now - LIVE_WITHIN
    matches = Match.objects.filter(Q(ended_at=None) | Q(ended_at__gte=time), acted_at__gte=time)
    return Q(status="open") & (Q(acted_at__gte=time) | Q(match__in=matches))


def stuck(now: datetime) -> Q:
    """Matches in which the server should have moved some time ago."""
    return Q(ended_at=None, due_at__lt=now - STUCK_AFTER)
