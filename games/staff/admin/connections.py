"""Who was connected during a match, and when the server was not working."""

from collections.abc import Iterator
from datetime import datetime
from typing import NamedTuple

from games.core.models import Match, Outage, Presence, Visit
from games.core.outages import MAINTENANCE
from games.play.presence import VISITS_KEPT_FOR

MOST_SHOWN = 200

_OUTAGES = {
    "web": "The server was interrupted",
    "node": "A web node stopped, or the database was restored",
    "sweep": "Background work stood still",
}


class Happening(NamedTuple):
    at: datetime
    seat: int | None  # None for the server
    what: str
    until: datetime | None = None


def during(match: Match, now: datetime) -> list[Happening] | None:
    """The latest, in order. None if they are no longer kept."""
    end = match.ended_at or now
    if end < now - VISITS_KEPT_FOR:
        return None
    outages = Outage.objects.filter(until__gte=match.created_at, since__lte=end)
    outages = outages.exclude(part=MAINTENANCE)
    found = [
        Happening(each.since, None, _OUTAGES.get(each.part, each.part), each.until)
        for each in outages.order_by("-until")[:MOST_SHOWN]
    ]
    found += _comings_and_goings(match, end)
    return sorted(found, key=lambda each: each.at)[-MOST_SHOWN:]


def _comings_and_goings(match: Match, end: datetime) -> Iterator[Happening]:
    seats = {each.player_id: each.seat for each in match.participants.all() if each.player_id}
    theirs = {"room": match.room_id, "player__in": seats, "since__lte": end}
    for socket in Presence.objects.filter(watching=False, **theirs):
        assert socket.since and socket.player_id
        yield Happening(socket.since, seats[socket.player_id], "connected")
    past = Visit.objects.filter(until__gte=match.created_at, **theirs)
    for visit in past.order_by("-until")[:MOST_SHOWN]:
        yield Happening(visit.since, seats[visit.player_id], "connected")
        if visit.until <= end:
            what = "was cut off by the server" if visit.node_stopped else "dropped"
            yield Happening(visit.until, seats[visit.player_id], what)
