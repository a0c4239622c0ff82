"""How a match began and came out, who quit it, or why a room had none."""

from collections.abc import Set
from uuid import UUID

from games.core.journal.facts import Ending, MatchEnded, MatchStarted, RoomClosed, SeatResultJson
from games.core.models import LogEntry, Participant
from games.core.models.rooms import Away, RoomStatus
from games.core.store import read
from games.core.store.loaded import LoadedMatch
from games.core.store.rooms import LoadedRoom
from games.core.store.write import Decision
from games.engine.state import State, finishing_order

FORFEIT_BOUTS = 3  # whoever gives up a rated match before this many are over has not played it
FORGIVEN_MOVES = 5  # that a bot may make for someone who comes back, however short the match


def start_of(match: LoadedMatch) -> MatchStarted:
    return MatchStarted(
        room_id=match.room_id,
        match_id=match.id,
        mode=match.mode,
        queue=match.queue_id,
        reference=match.reference or None,
        seats=[
            {"seat": seat, "player_id": occupant.player_id, "bot": occupant.bot, "pass": None}
            for seat, occupant in enumerate(match.occupants)
        ],
    )


def ending_of(last: Decision, quitters: Set[int]) -> MatchEnded:
    match, finished = last.after, last.after.state.status == "finished"
    return MatchEnded(
        room_id=match.room_id,
        match_id=match.id,
        mode=match.mode,
        status=match.state.status,
        ending=_how_it_ended(last, quitters) if finished else "abandoned",
        moves=match.seq - len(match.position.checkpoints) - (not finished),
        rated=match.rated and finished,
        queue=match.queue_id,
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


def _how_it_ended(last: Decision, quitters: Set[int]) -> Ending:
    match, resigned = last.after, last.step.entry.move.type == "resign"
    given_up_in = [last.before.state] if resigned else []
    if match.rated and quitters:
        left = Participant.objects.filter(match_id=match.id, deserted_after__isnull=False)
        for seq in left.values_list("deserted_after", flat=True):
            given_up_in.append(read.position_at(match, seq or 1).state)
    if match.rated and any(map(_has_barely_begun, given_up_in)):
        return "forfeit"
    return "resigned" if resigned else "played"


def _has_barely_begun(state: State) -> bool:
    return not state.scorecard and bool(state.hand and state.hand.bouts_played < FORFEIT_BOUTS)


def mark_quitters(match: LoadedMatch) -> set[int]:
    """Of a match that has just ended. Returns their seats, which win nothing by it."""
    if match.revision == 1 and not any(occupant.away for occupant in match.occupants):
        return set()  # no seat ever changed hands
    people = (
        seat for seat, occupant in enumerate(match.occupants) if occupant.player_id or match.rated
    )
    if quitters := {seat for seat in people if _has_quit(match, seat)}:
        Participant.objects.filter(match_id=match.id, seat__in=quitters).update(quit=True)
    return quitters


def _has_quit(match: LoadedMatch, seat: int) -> bool:
    occupant, state = match.occupants[seat], match.state
    if state.status == "abandoned":  # which the others can do while someone has a stand-in
        return occupant.away in ("left", "removed")
    moves = LogEntry.objects.filter(match_id=match.id, seat=seat)
    if match.rated:
        deserted = Participant.objects.filter(match_id=match.id, seat=seat, deserted=True)
        return deserted.exists() or 2 * moves.filter(by__startswith="bot:").count() > moves.count()
    if occupant.bot:  # whoever went out by their own play was free to go
        last_by = moves.order_by("-seq").values_list("by", flat=True).first()
        if last_by != "player" or (state.hand and seat in state.hand.active):
            return True
    by_bot = moves.filter(by__startswith="bot:").count()
    return by_bot > FORGIVEN_MOVES and 2 * by_bot > moves.count()
