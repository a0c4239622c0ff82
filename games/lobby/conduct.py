"""Making those who keep quitting, or declining the rooms that they asked for, wait."""

from datetime import datetime, timedelta
from typing import NamedTuple
from uuid import UUID

from django.db.models import Q

from games.core.models import Participant, Seat
from games.lobby.models import Pairing

ROOMS_REMEMBERED = 10
FAULTS_FORGIVEN = 2
FIRST_WAIT = timedelta(minutes=2)  # and twice as long for each further fault


class Fault(NamedTuple):
    at: datetime
    room_id: UUID
    quit: bool  # or else declined


def cooling_down_until(player_id: UUID, now: datetime) -> datetime:
    """A moment that is not in the future means no wait."""
    return end_of_wait(recent_faults(player_id, now), now)


def end_of_wait(faults: list[Fault], now: datetime) -> datetime:
    wait = wait_after(len(faults))
    return max(fault.at for fault in faults) + wait if wait else now


def wait_after(faults: int) -> timedelta:
    unforgiven = faults - FAULTS_FORGIVEN
    return FIRST_WAIT * (1 << unforgiven - 1) if unforgiven > 0 else timedelta()


def recent_faults(player_id: UUID, now: datetime) -> list[Fault]:
    """When the player declined or quit, in the last rooms that they were offered; newest first."""
    offers = Pairing.objects.filter(player_id=player_id).order_by("-at")[:ROOMS_REMEMBERED]
    if not (rooms := list(offers.values_list("room_id", flat=True))):
        return []
    unstarted = Seat.objects.filter(room__in=rooms, player_id=player_id, room__match=None)
    declined = unstarted.exclude(away=None).values_list("room__acted_at", "room")
    played = Participant.objects.filter(match__room__in=rooms, match__number=1, player_id=player_id)
    quits = played.filter(Q(quit=True) | Q(deserted=True), match__void=None)
    faults = [Fault(at, room_id, quit=False) for at, room_id in declined]
    for ended_at, room_id in quits.values_list("match__ended_at", "match__room"):
        faults.append(Fault(ended_at or now, room_id, quit=True))
    return sorted(faults, reverse=True)
