"""How a match began and came out, who quit it, or why a room had none."""

from collections.abc import Mapping, Set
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
        ending=_how_it_ended(match, quitters) if finished else "abandoned",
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


def forfeiters(match: LoadedMatch, left_after: Mapping[int, int | None]) -> frozenset[int]:
    """Who gave up a finished match at its start. `left_after` has each leaver's `seq`."""
    given_up_in = {
        seat: read.position_at(match, seq).state for seat, seq in left_after.items() if seq
    }
    _, durak, ending = match.state.scorecard[-1]
    if ending == "resigned" and durak is not None:
        given_up_in.setdefault(durak, match.state)
    return frozenset(seat for seat, state in given_up_in.items() if _has_barely_begun(state))


def _how_it_ended(match: LoadedMatch, quitters: Set[int]) -> Ending:
    quits = Participant.objects.filter(match_id=match.id, seat__in=quitters)
    if match.rated and forfeiters(match, dict(quits.values_list("seat", "deserted_after"))):
        return "forfeit"
    return "resigned" if match.state.scorecard[-1].ending == "resigned" else "played"


def _has_barely_begun(state: State) -> bool:
    return bool(state.hand and state.hand.number == 1 and state.hand.bouts_played < FORFEIT_BOUTS)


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
    dealt_in = Participant.objects.filter(match_id=match.id, seat=seat)
    deserted, left_freely_after = dealt_in.values_list("deserted", "left_freely_after").get()
    moves = LogEntry.objects.filter(
        match_id=match.id, seat=seat, seq__lte=left_freely_after or match.seq
    )
    if deserted:
        return True
    if occupant.bot and not (match.rated or left_freely_after):
        last_by = moves.order_by("-seq").values_list("by", flat=True).first()
        if last_by != "player" or (state.hand and seat in state.hand.active):
            return True  # whoever went out by their own play was free to go
    by_bot = moves.filter(by__startswith="bot:").count()
    return (match.rated or by_bot > FORGIVEN_MOVES) and 2 * by_bot > moves.count()
