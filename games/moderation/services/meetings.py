"""Who has shared a room with whom."""

from collections.abc import Collection
from uuid import UUID

from django.db.models import Q

from games.models import Seat
from games.moderation.models import Meeting


def introduce(*, player_id: UUID, room_id: UUID) -> None:
    others = Seat.objects.filter(room_id=room_id, player__isnull=False).exclude(player=player_id)
    meetings = [
        Meeting(room_id=room_id, player_id=player_id, other_id=other_id)
        for other_id in others.values_list("player_id", flat=True)
    ]
    Meeting.objects.bulk_create(meetings, ignore_conflicts=True)


def have_met(one: UUID, other: UUID, *, room_id: UUID) -> bool:
    either_way = Q(player=one, other=other) | Q(player=other, other=one)
    return Meeting.objects.filter(either_way, room_id=room_id).exists()


def people_met_by(player_id: UUID) -> list[UUID]:
    found = Meeting.objects.filter(player=player_id).values_list("other_id", flat=True)
    return list(found.union(Meeting.objects.filter(other=player_id).values_list("player_id")))


def rooms_of(player_ids: Collection[UUID]) -> list[UUID]:
    """The rooms in which these players sit, or once sat with someone."""
    seated = Seat.objects.filter(player__in=player_ids).values_list("room_id", flat=True)
    came = Meeting.objects.filter(player__in=player_ids).values_list("room_id")
    were_there = Meeting.objects.filter(other__in=player_ids).values_list("room_id")
    return list(seated.union(came, were_there))
