"""How a match began and came out, or why a room had none."""

from collections.abc import Mapping, Set
from uuid import UUID

from games.core.journal.facts import Ending, MatchEnded, MatchStarted, RoomClosed, SeatResultJson
from games.core.models import Participant
from games.core.models.rooms import Away, RoomStatus
from games.core.store.loaded import LoadedMatch
from games.core.store.rooms import LoadedRoom
from games.core.store.write import Decision
from games.engine.state import finishing_order
from games.play.matches.quitting import forfeiters


def start_of(match: LoadedMatch, passes: Mapping[int, str]) -> MatchStarted:
    """`passes` has the reference of each that was spent, by seat."""
    return MatchStarted(
        room_id=match.room_id,
        match_id=match.id,
        mode=match.mode,
        queue=match.queue_id,
        tournament=match.tournament_id,
        reference=match.reference or None,
        seats=[
            {"seat": seat, "player_id": each.player_id, "bot": each.bot, "pass": passes.get(seat)}
            for seat, each in enumerate(match.occupants)
        ],
    )


def ending_of(last: Decision, quitters: Set[int]) -> MatchEnded:
    match, finished = last.after, last.after.state.status == "finished"
    return MatchEnded(
        room_id=match.room_id,
        match_id=match.id,
        mode=match.mode,
        status=match.state.status,
        ending=_how_it_ended(match, quitters) if finished else "abandoned",
        moves=match.seq - len(match.position.checkpoints) - (not finished),
        rated=match.rated and finished,
        queue=match.queue_id,
        tournament=match.tournament_id,
        reference=match.reference or None,
        winners=[seat for seat in match.state.winners if seat not in quitters],
        seats=seat_results(match, quitters),
    )


def absentees(called_off: LoadedRoom) -> dict[UUID, Away]:
    return {seat.player_id: seat.away for seat in called_off.seats if seat.player_id and seat.away}


def closing_of(loaded: LoadedRoom, status: RoomStatus) -> RoomClosed:
    absent = absentees(loaded)
    return RoomClosed(
        room_id=loaded.room.id,
        reference=loaded.room.reference or None,
        reason=next(iter(absent.values()), status),
        player_id=next(iter(absent)) if len(absent) == 1 else None,
        absent=tuple(absent),
    )


def seat_results(match: LoadedMatch, quitters: Set[int]) -> list[SeatResultJson]:
    places = finishing_order(match.state)
    return [
        {
            "seat": seat,
            "player_id": occupant.player_id,
            "bot": occupant.bot,
            "away": occupant.away if occupant.bot else None,
            "finish": places[seat],
            "quit": seat in quitters,
        }
        for seat, occupant in enumerate(match.occupants)
    ]


def _how_it_ended(match: LoadedMatch, quitters: Set[int]) -> Ending:
    quits = Participant.objects.filter(match_id=match.id, seat__in=quitters)
    left_after = quits.values_list("seat", "deserted_after")
    if match.kind.quitting_loses and forfeiters(match, dict(left_after)):
        return "forfeit"
    return "resigned" if match.state.scorecard[-1].ending == "resigned" else "played"
