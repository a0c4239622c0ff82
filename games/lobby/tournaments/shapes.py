from collections.abc import Sequence
from datetime import datetime
from typing import Annotated, TypedDict
from uuid import UUID

from accounts.shapes import PersonJson, person
from games.core.models import Seat
from games.lobby.shapes import GameJson, game
from games.lobby.standings import ranking
from games.lobby.standings.models import Standing
from games.lobby.titles import title_in
from games.lobby.tournaments.models import Status, Tournament


class OwnPlaceJson(TypedDict):
    rank: Annotated[int | None, "Null if they are left out of the standings."]
    points: int
    matches: int
    disqualified: bool


class TournamentJson(GameJson):
    id: UUID
    title: Annotated[str, "Plain text, by `Accept-Language`."]
    queue: Annotated[str, "Whose rules, clocks and ratings it has."]
    status: Annotated[Status, "It is still `running` while its last matches are played."]
    starts_at: datetime
    ends_at: Annotated[datetime, "No match starts after it. An outage or maintenance puts it off."]
    players: Annotated[int, "How many are in its standings."]
    gated: Annotated[bool, "It takes a pass from the operator."]
    me: Annotated[OwnPlaceJson | None, "Null unless the caller has joined."]


class TournamentStandingJson(TypedDict):
    rank: Annotated[int, "From 1. Of equals, whoever got there first is ahead."]
    player: PersonJson
    points: int
    matches: int
    room_id: Annotated[UUID | None, "Where they are playing in it now, for watching."]


def tournaments(
    rows: Sequence[Tournament], player_id: UUID | None, now: datetime
) -> list[TournamentJson]:
    """With their queues and boards."""
    entries = Standing.objects.filter(board__in=[row.board for row in rows])
    players = ranking.sizes_of([row.board.id for row in rows])
    own = {each.board_id: each for each in entries.filter(player=player_id)} if player_id else {}
    return [
        {
            "id": row.id,
            "title": title_in(row.titles),
            "queue": row.queue_id,
            **game(row.queue),
            "status": row.status(now),
            "starts_at": row.starts_at,
            "ends_at": row.ends_at,
            "players": players[row.board.id],
            "gated": row.gated,
            "me": _own_place(own[row.board.id]) if row.board.id in own else None,
        }
        for row in rows
    ]


def standings(
    tournament_id: UUID, ranked: Sequence[ranking.Ranked]
) -> list[TournamentStandingJson]:
    in_play = Seat.objects.filter(
        player__in=[each.player for each in ranked],
        room__tournament_id=tournament_id,
        room__status="open",
        room__match__isnull=False,
        room__match__ended_at=None,
    )
    rooms = dict(in_play.values_list("player", "room"))
    return [
        {
            "rank": rank,
            "player": person(player),
            "points": row.points,
            "matches": row.matches,
            "room_id": rooms.get(player.id),
        }
        for rank, player, row in ranked
    ]


def _own_place(entry: Standing) -> OwnPlaceJson:
    return {
        "rank": ranking.rank_of(entry) if entry.listed else None,
        "points": entry.points,
        "matches": entry.matches,
        "disqualified": entry.disqualified,
    }
