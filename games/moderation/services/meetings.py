"""Who has shared a room with whom.

The rows come from the journal. Its unread facts count too, so that a player can be reported the
moment that they sit down, and while no worker runs.
"""

from collections.abc import Collection, Sequence
from datetime import datetime
from uuid import UUID

from django.db.models import Q

from accounts.models import Player
from games.journal.facts import PlayerSeated
from games.journal.reading import Reader, unread
from games.models import Seat
from games.moderation.models import Meeting


def record_meetings(facts: Sequence[PlayerSeated], now: datetime) -> None:
    meetings = _meetings_in(facts)
    named = Player.objects.filter(pk__in={one for each in meetings for one in _pair(each)})
    not_erased = set(named.values_list("id", flat=True))
    kept = [each for each in meetings if _pair(each) <= not_erased]
    Meeting.objects.bulk_create(kept, ignore_conflicts=True)


READER = Reader("meetings", (PlayerSeated,), record_meetings)


def have_met(one: UUID, other: UUID, *, room_id: UUID) -> bool:
    if any(each.room_id == room_id and other in _pair(each) for each in _unrecorded([one])):
        return True
    either_way = Q(player=one, other=other) | Q(player=other, other=one)
    return Meeting.objects.filter(either_way, room_id=room_id).exists()


def people_met_by(player_id: UUID) -> list[UUID]:
    just_met = {one for each in _unrecorded([player_id]) for one in _pair(each)} - {player_id}
    found = Meeting.objects.filter(player=player_id).values_list("other_id", flat=True)
    found_by = Meeting.objects.filter(other=player_id).values_list("player_id")
    return list(just_met.union(found.union(found_by)))


def rooms_of(player_ids: Collection[UUID]) -> list[UUID]:
    """The rooms in which these players sit, or once sat with someone."""
    just_joined = {each.room_id for each in _unrecorded(player_ids)}
    seated = Seat.objects.filter(player__in=player_ids).values_list("room_id", flat=True)
    came = Meeting.objects.filter(player__in=player_ids).values_list("room_id")
    were_there = Meeting.objects.filter(other__in=player_ids).values_list("room_id")
    return list(just_joined.union(seated.union(came, were_there)))


def _unrecorded(player_ids: Collection[UUID]) -> list[Meeting]:
    return [each for each in _meetings_in(unread(READER)) if not _pair(each).isdisjoint(player_ids)]


def _meetings_in(facts: Sequence[PlayerSeated]) -> list[Meeting]:
    return [
        Meeting(room_id=fact.room_id, player_id=fact.player_id, other_id=other_id)
        for fact in facts
        for other_id in fact.others
    ]


def _pair(meeting: Meeting) -> set[UUID]:
    return {meeting.player_id, meeting.other_id}
