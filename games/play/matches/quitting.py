"""Who quit a match, and who gave it up before it had properly begun."""

from collections.abc import Mapping

from games.core.models import LogEntry, Participant
from games.core.store import read
from games.core.store.loaded import LoadedMatch
from games.engine.legal import has_no_choice_left
from games.engine.state import State

FORFEIT_BOUTS = 3  # whoever gives up a rated match before this many are over has not played it
FORGIVEN_MOVES = 5  # that a bot may make for someone who comes back, however short the match


def note_handover(match: LoadedMatch, seat: int, *, to_bot: bool) -> None:
    """Call this just before a seat passes between its person and a bot."""
    if not (match.state.hand and seat in match.state.hand.active):
        return
    row = Participant.objects.get(match_id=match.id, seat=seat)
    since = LogEntry.objects.filter(match_id=match.id, seat=seat, seq__gt=row.deserted_after or 0)
    if not to_bot:
        # Or an early leaver could wait to see the result, and then choose whether it counts.
        too_late = row.deserted and since.count() > FORGIVEN_MOVES
        row.deserted = too_late and _has_barely_begun(
            read.position_at(match, row.deserted_after or match.seq).state
        )
    elif row.deserted:
        return
    elif row.deserted_after and not (
        since.filter(by="player").exists() or has_no_choice_left(match.state, seat)
    ):
        row.deserted = True  # they came back only to go again, so they left when they first did
    elif match.may_leave_freely(seat):
        row.left_freely_after = match.seq
    else:
        row.deserted, row.left_freely_after = match.kind.quitting_loses, None
        if row.deserted:
            row.deserted_after, row.deserted_in = match.seq, match.revision
    row.save(update_fields=["deserted", "deserted_after", "deserted_in", "left_freely_after"])


def forfeiters(match: LoadedMatch, left_after: Mapping[int, int | None]) -> frozenset[int]:
    """Who gave up a finished match at its start. `left_after` has each leaver's `seq`."""
    given_up_in = {
        seat: read.position_at(match, seq).state for seat, seq in left_after.items() if seq
    }
    _, durak, ending = match.state.scorecard[-1]
    if ending == "resigned" and durak is not None:
        given_up_in.setdefault(durak, match.state)
    return frozenset(seat for seat, state in given_up_in.items() if _has_barely_begun(state))


def mark_quitters(match: LoadedMatch) -> set[int]:
    """Of a match that has just ended. Returns their seats, which win nothing by it."""
    if match.revision == 1 and not any(occupant.away for occupant in match.occupants):
        return set()  # no seat ever changed hands
    all_people = match.kind.quitting_loses  # though some may have been erased since
    people = (seat for seat, each in enumerate(match.occupants) if each.player_id or all_people)
    if quitters := {seat for seat in people if _has_quit(match, seat)}:
        Participant.objects.filter(match_id=match.id, seat__in=quitters).update(quit=True)
    return quitters


def _has_quit(match: LoadedMatch, seat: int) -> bool:
    occupant, state = match.occupants[seat], match.state
    dealt_in = Participant.objects.filter(match_id=match.id, seat=seat)
    deserted, left_freely_after = dealt_in.values_list("deserted", "left_freely_after").get()
    if state.status == "abandoned":  # which the others can do while someone has a stand-in
        return occupant.away in ("left", "removed") and not left_freely_after
    moves = LogEntry.objects.filter(
        match_id=match.id, seat=seat, seq__lte=left_freely_after or match.seq
    )
    if deserted:
        return True
    if occupant.bot and not (match.kind.quitting_loses or left_freely_after):
        last_by = moves.order_by("-seq").values_list("by", flat=True).first()
        if last_by != "player" or (state.hand and seat in state.hand.active):
            return True  # whoever went out by their own play was free to go
    by_bot = moves.filter(by__startswith="bot:").count()
    return (match.kind.quitting_loses or by_bot > FORGIVEN_MOVES) and 2 * by_bot > moves.count()


def _has_barely_begun(state: State) -> bool:
    return bool(state.hand and state.hand.number == 1 and state.hand.bouts_played < FORFEIT_BOUTS)
