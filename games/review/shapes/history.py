"""A match as a row of a list."""

from collections.abc import Sequence
from datetime import datetime
from typing import Annotated
from uuid import UUID

from accounts.shapes import person
from games.core.models import Match
from games.core.models.kinds import Mode
from games.engine.state import Score, State
from games.play.matches.shapes import MatchOutlineJson, OccupantJson
from games.proof.chain import Header
from games.proof.record import result_of


class SummarySeatJson(OccupantJson):
    penalties: int


class MatchSummaryJson(MatchOutlineJson):
    mode: Mode
    your_seats: Sequence[int]
    quitters: Annotated[Sequence[int], "Seats whose person quit, and has no win from it."]
    seats: Sequence[SummarySeatJson]
    started_at: datetime
    ended_at: datetime | None


def summary(match: Match, player_id: UUID) -> MatchSummaryJson:
    """From a row with its room, participants and their players already fetched."""
    scorecard = tuple(Score(*score) for score in match.scorecard)
    state = State(Header.from_text(match.header).rules, 0, scorecard, match.status)
    participants = sorted(match.participants.all(), key=lambda participant: participant.seat)
    return {
        "id": match.id,
        "room_id": match.room_id,
        "mode": match.room.mode,
        "rules": state.rules._asdict(),
        "seq": match.seq,
        "your_seats": [each.seat for each in participants if each.player_id == player_id],
        "quitters": [each.seat for each in participants if each.quit],
        "seats": [
            {
                "seat": each.seat,
                "player": person(each.player) if each.player else None,
                "bot": each.bot,
                "away": each.away if each.bot else None,
                "penalties": penalties,
            }
            for each, penalties in zip(participants, state.penalties, strict=True)
        ],
        **result_of(state),
        "started_at": match.created_at,
        "ended_at": match.ended_at,
    }
