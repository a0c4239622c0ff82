"""Keeping tables moving between matches.

At a public table, whoever is not there or will not get ready loses their seat. At a private one,
a host who is not there loses only the role.
"""

from datetime import datetime, timedelta
from uuid import UUID

from django.db.models import Exists, F, OuterRef, Q, QuerySet

from accounts.prepared import Select
from games.core.failures import skip_on_error
from games.core.maintenance.switch import in_maintenance, was_on_since
from games.core.models import Presence, Room, Seat
from games.core.outages import uptime
from games.core.realtime import notify
from games.engine.state import left_of
from games.play.rooms.bars import BARRED_FOR, keep_out
from games.play.rooms.seats import unseat
from games.play.rooms.table import Table, changing

ABSENT_AFTER = timedelta(minutes=1)
MOST_PER_SWEEP = 1000
_MOST_GIVEN_AGAIN = timedelta(hours=1)  # or a restart a day would keep a room waiting for ever
_SOONEST = Select(
    lambda: (
        Room.objects.filter(ready_by__isnull=False).order_by("ready_by").values_list("ready_by")[:1]
    )
)


def unseat_unready(now: datetime) -> None:
    if any(ready_by <= now for [ready_by] in _SOONEST.rows()):
        _stop_waiting_where_due(now)
    for [ready_by] in _SOONEST.rows():
        notify.ready_due(ready_by, now)


def _stop_waiting_where_due(now: datetime) -> None:
    due = Room.objects.filter(ready_by__lte=now).order_by("ready_by")
    up = uptime(now)
    if due.filter(ready_by__gt=up.until).exists():
        notify.call_roll()
    for room_id in due.filter(ready_by__lte=up.until).values_list("id", flat=True)[:MOST_PER_SWEEP]:
        with skip_on_error(f"timing room {room_id}"), changing(room_id, now=now) as table:
            if table.room.ready_by and table.room.ready_by <= up.until:
                _stop_waiting(table, up.since)


def unseat_absent(now: datetime) -> None:
    up = uptime(now)
    if up.until - up.since < ABSENT_AFTER:
        return
    absent = _absent_seats(up.until).filter(room__free_seats__isnull=False)
    absent = absent.exclude(room__queue__isnull=False, room__match=None)  # it has its `ready_by`
    for room_id in absent.values_list("room_id", flat=True).distinct()[:MOST_PER_SWEEP]:
        with skip_on_error(f"clearing room {room_id}"), changing(room_id, now=now) as table:
            gone = absent.filter(room_id=room_id).values_list("player_id", flat=True)
            _turn_out(table, list(gone), bar=False)


def replace_absent_hosts(now: datetime) -> None:
    up = uptime(now)
    if up.until - up.since < ABSENT_AFTER:
        return
    present = Seat.objects.filter(attending(up.until))
    hosts = _absent_seats(up.until).filter(
        Exists(present.filter(room=OuterRef("room"))),
        number=F("room__host"),
        room__status="open",
        room__invite_code__isnull=False,
        room__listed=False,
    )
    for room_id in hosts.values_list("room_id", flat=True)[:MOST_PER_SWEEP]:
        with (
            skip_on_error(f"finding a host for room {room_id}"),
            changing(room_id, now=now) as table,
        ):
            heirs = tuple(present.filter(room=room_id).values_list("number", flat=True))
            if heirs and hosts.filter(room=room_id).exists():
                table.room.host = left_of(tuple(sorted(heirs)), table.room.host)


def take_back_requests(now: datetime) -> None:
    """In maintenance. Kept, a `ready` would later deal in somebody who had long gone.

    In an arranged room it stands, since it is what shows that its player turned up.
    """
    if in_maintenance():
        asking = Seat.objects.filter(ready=True, room__status="open", room__reference=None)
        for room_id in asking.order_by("room_id").values_list("room_id", flat=True).distinct():
            with skip_on_error(f"clearing room {room_id}"), changing(room_id, now=now) as table:
                table.clear_requests()


def close_deserted_rooms(now: datetime) -> None:
    """Those whose match the bots had to play out, after everybody left."""
    people = Seat.objects.filter(room=OuterRef("pk"), player__isnull=False)
    over = Room.objects.filter(
        free_seats__isnull=False, queue__isnull=False, match__ended_at__isnull=False
    )
    for room_id in over.exclude(Exists(people)).values_list("id", flat=True)[:MOST_PER_SWEEP]:
        with skip_on_error(f"closing room {room_id}"), changing(room_id, now=now) as table:
            table.shut("closed", reason="left", by="system")


def attending(now: datetime) -> Q:
    """For seats: their holder has a socket on the room, or has lately asked something of it."""
    sockets = Presence.objects.filter(
        room=OuterRef("room"), player=OuterRef("player"), watching=False
    )
    return Q(player__isnull=False) & (Q(seen_at__gt=now - ABSENT_AFTER) | Q(Exists(sockets)))


def _absent_seats(now: datetime) -> QuerySet[Seat]:
    between_matches = Q(room__match=None) | Q(room__match__ended_at__lte=now - ABSENT_AFTER)
    return Seat.objects.filter(between_matches, player__isnull=False).exclude(attending(now))


def _stop_waiting(table: Table, up_since: datetime) -> None:
    room, unready = table.room, [seat for seat in table.people if not seat.ready]
    within = room.accept_within if room.awaits_acceptance else room.kind.ready_within
    assert within and room.ready_by
    within = min(within, _MOST_GIVEN_AGAIN)
    is_excused = was_on_since(room.ready_by - within)
    if room.ready_by < up_since + within:
        room.ready_by = up_since + within
    elif room.kind.is_arranged and is_excused:
        room.ready_by = table.now + within
    elif room.awaits_acceptance:
        # Whoever is unheard of since an outage may have given up in it, with no way to say so.
        at_fault = [seat for seat in unready if not seat.seen_at or seat.seen_at >= up_since]
        table.call_off(at_fault, "timed_out")
    elif len(unready) == len(table.people):  # so nobody is being kept waiting
        room.ready_by = None
    elif is_excused:
        table.clear_requests()  # the others may have asked too, and been refused
        room.ready_by = None
    else:
        stalling = [seat.player_id for seat in unready if seat.player_id]
        # They could come straight back to a listed table.
        _turn_out(table, stalling, bar=room.kind.is_listed)


def _turn_out(table: Table, player_ids: list[UUID], *, bar: bool) -> None:
    for player_id in player_ids:
        if table.room.status == "open":
            unseat(table, player_id, reason="left", by="system", away="timed_out")
            if bar:
                keep_out(room_id=table.room.id, player_id=player_id, until=table.now + BARRED_FOR)
