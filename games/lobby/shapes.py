from collections.abc import Sequence
from datetime import datetime
from typing import Annotated, Literal, TypedDict
from uuid import UUID

from django.db.models import Q

from accounts.models import Player
from accounts.shapes import PersonJson, person
from games.core.models import Queue, Room
from games.engine.rules import Rules
from games.lobby import apart, conduct
from games.lobby.models import Pass, Ticket
from games.lobby.pools import Pool
from games.lobby.tables import count_watchers, people_at
from games.lobby.titles import title_of
from games.proof.shapes import RulesJson


class GameJson(TypedDict):
    rules: RulesJson
    turn_seconds: int
    pass_seconds: int


class PublicTableJson(GameJson):
    id: Annotated[UUID, "The room's."]
    seats: int
    free_seats: int
    in_play: bool
    players: Annotated[Sequence[PersonJson], "The people who sit there, by seat."]
    watchers: int
    queue: Annotated[str | None, "The queue that made it, if it is not a listed table."]


class QueueJson(GameJson):
    name: str
    title: Annotated[str, "Plain text, by `Accept-Language`."]
    bots_after: Annotated[int | None, "Seconds, for a ticket that gives none. Null is never."]
    gated: Annotated[bool, "Each match takes a pass from the operator. It never has bots."]
    waiting: Annotated[int, "How many players are waiting in it."]


class TicketJson(TypedDict):
    queue: str
    tournament: UUID | None
    status: Literal["waiting", "matched"]
    room_id: Annotated[UUID | None, "Once matched. Accept it with `ready`, by its `ready_by`."]
    since: datetime
    bots_after: Annotated[int | None, "Its own, or else its queue's. Null is never."]
    partner_id: UUID | None
    awaits_partner: Annotated[bool, "The partner has no ticket that names the caller yet."]


class PartnerRequestJson(TypedDict):
    """A friend is waiting for the player to take a ticket that names them."""

    player: PersonJson
    queue: str
    tournament: UUID | None


class OwnPassJson(TypedDict):
    queue: str | None
    tournament: UUID | None


class KeptApartJson(TypedDict):
    player: PersonJson
    until: datetime


class MatchmakingJson(TypedDict):
    cooling_down_until: Annotated[datetime | None, "No ticket can be taken before then."]
    next_cooldown: Annotated[int, "The wait, in seconds, after one more decline or quit."]
    met_too_often: Annotated[
        Sequence[KeptApartJson], "After three rated matches in a day, only as chosen partners."
    ]
    passes: Annotated[Sequence[OwnPassJson], "The gates for which they hold an unspent pass."]


def matchmaking(player_id: UUID, now: datetime) -> MatchmakingJson:
    faults = conduct.recent_faults(player_id, now)
    until = conduct.end_of_wait(faults, now)
    met = apart.met_too_often(player_id, now)
    unspent = Pass.objects.filter(
        Q(queue__retired=False) | Q(tournament__state="open"), player=player_id, status="unspent"
    )
    gates = unspent.values_list("queue", "tournament").order_by("queue_id", "tournament_id")
    return {
        "cooling_down_until": until if until > now else None,
        "next_cooldown": int(conduct.wait_after(len(faults) + 1).total_seconds()),
        "met_too_often": [
            {"player": person(other), "until": met[other.id]}
            for other in Player.objects.filter(pk__in=met).order_by("name", "id")
        ],
        "passes": [{"queue": name, "tournament": key} for name, key in gates.distinct()],
    }


def tables(rooms: Sequence[Room], *, in_play: bool) -> list[PublicTableJson]:
    room_ids = [room.id for room in rooms]
    watchers, people = count_watchers(room_ids), people_at(room_ids)
    return [
        {
            "id": room.id,
            **game(room),
            "seats": room.rules["seats"],
            "free_seats": room.free_seats or 0,
            "in_play": in_play,
            "players": list(map(person, people[room.id])),
            "watchers": watchers.get(room.id, 0),
            "queue": room.queue_id,
        }
        for room in rooms
    ]


def queue(row: Queue, waiting: int) -> QueueJson:
    return {
        "name": row.name,
        "title": title_of(row),
        **game(row),
        "bots_after": Pool(row).bots_after(None),
        "gated": row.gated,
        "waiting": waiting,
    }


def ticket(row: Ticket) -> TicketJson:
    return {
        "queue": row.queue_id,
        "tournament": row.tournament_id,
        "status": "matched" if row.room_id else "waiting",
        "room_id": row.room_id,
        "since": row.since,
        "bots_after": row.bots_after,
        "partner_id": row.partner_id,
        "awaits_partner": bool(
            row.partner_id and not (row.room_id or getattr(row, "named_back", False))
        ),
    }


def partner_request(row: Ticket) -> PartnerRequestJson:
    return {"player": person(row.player), "queue": row.queue_id, "tournament": row.tournament_id}


def game(row: Room | Queue) -> GameJson:
    return {
        "rules": Rules(**row.rules)._asdict(),
        "turn_seconds": row.turn_seconds,
        "pass_seconds": row.pass_seconds,
    }
