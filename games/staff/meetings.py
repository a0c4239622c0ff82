"""Who has shared a room with whom. A meeting is stored in the transaction that seats a player."""

from collections.abc import Collection, Sequence
from uuid import UUID

from django.db.models import Q

from games.core.journal.facts import PlayerSeated
from games.core.models import Seat
from games.staff.models import Meeting


def record_meetings(facts: Sequence[PlayerSeated]) -> None:
    meetings = [
        Meeting(room_id=fact.room_id, player_id=fact.player_id, other_id=other_id)
        for fact in facts
        for other_id in fact.others
    ]
    Meeting.objects.bulk_create(meetings, ignore_conflicts=True)


def have_met(one: UUID, other: UUID, *, room_id: UUID) -> bool:
    """If so, the room is not forgotten before this transaction ends."""
    either_way = Q(player=one, other=other) | Q(player=other, other=one)
    return Meeting.objects.filter(either_way, room_id=room_id).select_for_update().exists()


def people_met_by(player_id: UUID) -> list[UUID]:
    found = Meeting.objects.filter(player=player_id).values_list("other_id", flat=True)
    found_by = Meeting.objects.filter(other=player_id).values_list("player_id")
    return list(found.union(found_by))


def rooms_of(player_ids: Collection[UUID]) -> list[UUID]:
    """The rooms in which these players sit, or once sat with someone."""
    seated = Seat.objects.filter(player__in=player_ids).values_list("room_id", flat=True)
    came = Meeting.objects.filter(player__in=player_ids).values_list("room_id")
    were_there = Meeting.objects.filter(other__in=player_ids).values_list("room_id")
    return list(seated.union(came, were_there))
