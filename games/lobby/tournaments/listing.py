"""Reading tournaments, for players and for the operator's backend."""

from collections.abc import Callable, Sequence
from datetime import datetime
from functools import partial
from typing import Any, get_args
from uuid import UUID

from django.db.models import Q

from api_schema.inputs import Query, Word
from api_schema.pages import CursorField, page
from api_schema.problems import Problem
from api_schema.shapes import Item, Page
from games.lobby.standings import ranking
from games.lobby.tournaments import shapes
from games.lobby.tournaments.models import UNFINISHED, Status, Tournament, with_status

_WHOLE = Tournament.objects.select_related("queue", "board")


class TournamentQuery(Query):
    status = Word(get_args(Status), "If absent, those running and upcoming.", required=False)
    cursor = CursorField(datetime, UUID)


def find(tournament_id: UUID) -> Tournament:
    if tournament := _WHOLE.filter(pk=tournament_id).first():
        return tournament
    raise Problem("not_found")


def tournament_page(
    query: dict[str, Any], present: Callable[[Sequence[Tournament]], Sequence[Item]], now: datetime
) -> Page[Item]:
    status = query.get("status")
    rows = _WHOLE.filter(with_status(status, now) if status else Q(state__in=UNFINISHED))
    order = ("-starts_at", "-id") if status in ("finished", "cancelled") else ("starts_at", "id")
    return page(rows, order, query.get("cursor"), present)


def standings_page(
    tournament_id: UUID, query: dict[str, Any], player_id: UUID | None
) -> Page[shapes.TournamentStandingJson]:
    present = partial(shapes.standings, tournament_id)
    return ranking.page_of(find(tournament_id).board.id, query, player_id, present)
