"""What a tournament's match earned one of its players, without waiting for it to be scored."""

from typing import Annotated, TypedDict
from uuid import UUID

from api_schema.problems import Problem
from games.core.models import Participant
from games.lobby.ratings.models import Void
from games.lobby.ratings.results import finishes_of
from games.lobby.standings.points import points_by_seat


class EarningsJson(TypedDict):
    points: Annotated[int, "0 once the match is voided."]
    forfeit: Annotated[bool, "It was given up at its start, so it earned nobody anything."]


def earned_in(match_id: UUID, player_id: UUID) -> EarningsJson:
    own = Participant.objects.filter(
        match=match_id, player=player_id, match__room__tournament_id__isnull=False
    ).first()
    if not (own and (finish := finishes_of([match_id]).get(match_id))):
        raise Problem("not_found")
    is_void = Void.objects.filter(match=match_id).exists()
    points = 0 if is_void else points_by_seat(finish).get(own.seat, 0)
    return {"points": points, "forfeit": bool(finish.forfeiters)}
