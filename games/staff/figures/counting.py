"""Counting one day. No query spans more than that day, so none nears a worker's deadline."""

from collections import Counter, defaultdict
from contextlib import suppress
from datetime import UTC, date, datetime, time, timedelta
from math import ceil
from statistics import median
from typing import Any
from uuid import UUID

import orjson
from django.db.models import Count, Q

from accounts.models import Player
from games.core.models import Match, Participant
from games.lobby.models import Pairing

MOST_RULE_SETS = 20


def midnight(day: date) -> datetime:
    return datetime.combine(day, time(), UTC)


def players_of(day: date) -> set[UUID]:
    seats = Participant.objects.filter(_on(day, "match__created_at"), player__isnull=False)
    return set(seats.values_list("player_id", flat=True).distinct())


def count(day: date, players: set[UUID]) -> dict[str, Any]:
    """The columns of its `Day`, given `players_of` it."""
    return {
        "players": len(players),
        "new_players": Player.objects.filter(_on(day, "created_at")).count(),
        "back_after_1": len(players & _new_on(day - timedelta(1))),
        "back_after_7": len(players & _new_on(day - timedelta(7))),
        "waits": _waits(day),
        **_matches(day),
        **_quits(day),
    }


def _on(day: date, column: str) -> Q:
    return Q((f"{column}__gte", midnight(day)), (f"{column}__lt", midnight(day + timedelta(1))))


def _new_on(day: date) -> set[UUID]:
    return set(Player.objects.filter(_on(day, "created_at")).values_list("id", flat=True))


def _matches(day: date) -> dict[str, Any]:
    """By the match's own header and flags: its room may have been changed since."""
    kinds, rules = Counter[str](), Counter[str]()
    begun = Match.objects.filter(_on(day, "created_at"))
    columns = ("header", "public", "rated", "room__mode", "room__queue", "room__reference")
    for header, public, rated, mode, queue, reference in begun.values_list(*columns):
        if queue:
            kinds["rated" if rated else "unrated"] += 1
        elif reference is not None:
            kinds["arranged"] += 1
        else:
            kinds["listed" if public else mode] += 1
        with suppress(ValueError, KeyError, TypeError):  # a damaged header is the audit's to report
            rules[orjson.dumps(orjson.loads(header)["rules"]).decode()] += 1
    commonest = dict(rules.most_common(MOST_RULE_SETS))
    return {"matches": kinds.total(), "kinds": kinds, "rules": commonest}


def _waits(day: date) -> dict[str, list[float]]:
    offers = Pairing.objects.filter(_on(day, "room__created_at"))
    waits = defaultdict(list)
    for queue, since, at in offers.values_list("room__queue", "since", "at"):
        waits[queue].append(max(0, (at - since).total_seconds()))
    return {
        queue: [round(median(seconds), 1), round(sorted(seconds)[ceil(0.9 * len(seconds)) - 1], 1)]
        for queue, seconds in waits.items()
    }


def _quits(day: date) -> dict[str, int]:
    people = Q(player__isnull=False) | Q(bot=None) | Q(quit=True)  # the last two, if erased
    seats = Participant.objects.filter(_on(day, "match__ended_at"), match__room__mode="online")
    return seats.filter(people).aggregate(seats=Count("pk"), quits=Count("pk", filter=Q(quit=True)))
