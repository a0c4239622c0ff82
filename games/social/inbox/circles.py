"""The people in an inbox: read whole once, and then kept up to date one person at a time."""

from collections.abc import Mapping, Sequence
from datetime import datetime
from itertools import islice
from typing import Any, NamedTuple
from uuid import UUID

from django.db.models import Exists, OuterRef

from accounts.models import Player
from accounts.models.players import ban_holds
from accounts.prepared import SelectMany
from accounts.shapes import PersonJson
from games.core.models import Friendship, Presence
from games.social.friendships import OTHER_IS_ONLINE
from games.social.inbox import reading

_LOOKS = ("name", "avatar", "banned_at", "banned_until")
_CIRCLES = SelectMany(
    lambda player_ids: (
        Friendship.objects.filter(player__in=player_ids)
        .order_by("-since", "-id")
        .values_list(
            "player_id",
            "status",
            "since",
            "other_id",
            OTHER_IS_ONLINE,
            *(f"other__{name}" for name in _LOOKS),
        )
    )
)
_PEOPLE = SelectMany(
    lambda ids: Player.objects.filter(pk__in=ids).values_list(
        "id", Exists(Presence.objects.filter(player=OuterRef("pk"))), *_LOOKS
    )
)


class Person(NamedTuple):
    shown: PersonJson
    is_online: bool
    is_banned: bool


class Circle:
    """Whoever a player has a friendship or a request with, latest first."""

    __slots__ = ("_people", "_statuses", "_tag")

    def __init__(self) -> None:
        self._statuses: dict[UUID, str] = {}
        self._people: dict[UUID, Person] = {}
        self._tag = ""

    def add(self, person: Person, status: str, since: datetime) -> None:
        other_id = person.shown["id"]
        self._statuses[other_id], self._people[other_id] = status, person
        self._tag = self._tag or str(since.timestamp())

    def update(self, people: Mapping[UUID, Person]) -> bool:
        """Says whether any of them is in it."""
        known = people.keys() & self._people.keys()
        self._people.update((each, people[each]) for each in known)
        return bool(known)

    def parts(self) -> dict[str, object]:
        everyone = list(zip(self._statuses.values(), self._people.values(), strict=True))
        online = (each.shown for status, each in everyone if status == "friend" and each.is_online)
        # A request waits out of sight while its sender is banned.
        asking = (
            each.shown for status, each in everyone if status == "asking" and not each.is_banned
        )
        return {
            "friends_online": list(islice(online, reading.MOST_SHOWN)),
            "friend_requests": list(islice(asking, reading.MOST_SHOWN)),
            "friends_tag": self._tag and f"{len(everyone)}-{self._tag}",
        }


def read_circles(player_ids: Sequence[UUID], now: datetime) -> dict[UUID, Circle]:
    circles = {player_id: Circle() for player_id in player_ids}
    people: dict[UUID, Person] = {}
    for player_id, status, since, *row in _CIRCLES.rows(player_ids):
        person = people.get(row[0]) or people.setdefault(row[0], _person(row, now))
        circles[player_id].add(person, status, since)
    return circles


def read_people(ids: Sequence[UUID], now: datetime) -> dict[UUID, Person]:
    return {row[0]: _person(row, now) for row in _PEOPLE.rows(ids)}


def _person(row: Sequence[Any], now: datetime) -> Person:
    player_id, is_online, name, avatar, *ban = row
    shown = PersonJson(id=player_id, name=name, avatar=avatar)
    return Person(shown, is_online, ban_holds(ban[0], ban[1], now))
