"""A player's results: their tallies, and the scorecards of the matches not yet counted in them."""

from collections import Counter
from typing import Any, NamedTuple
from uuid import UUID

from django.db.models import JSONField, QuerySet, TextField, Value

from games.core.models import Participant, Tally
from games.core.models.kinds import KINDS, Mode
from games.engine.state import Score, State, Status
from games.proof.chain import Header


class PlayedSeat(NamedTuple):
    """A participant, with what its results follow from."""

    mode: Mode
    header: str
    status: Status
    scorecard: list[Any]
    id: int
    player_id: UUID
    seat: int
    quit: bool

    def results(self) -> Counter[str]:
        scorecard = tuple(Score(*score) for score in self.scorecard)
        counts = {
            "matches": int(self.status == "finished"),
            "abandoned": int(self.status == "abandoned"),
            "hands": len(scorecard),
        }
        if KINDS[self.mode].hot_seat:  # every seat is theirs: it counts once, and nobody wins
            return Counter(counts if self.seat == 0 else {})
        result = State(Header.from_text(self.header).rules, 0, scorecard, self.status)
        counts["wins"] = int(self.seat in result.winners and not self.quit)
        counts["left"] = int(self.quit)
        counts["hands_as_durak"] = result.penalties[self.seat]
        return Counter(counts)


_COLUMNS = (
    *("match__room__mode", "match__header", "match__status", "match__scorecard"),
    *PlayedSeat._fields[4:],
)


def played_seats(participants: QuerySet[Participant]) -> list[PlayedSeat]:
    return [PlayedSeat(*row) for row in participants.values_list(*_COLUMNS)]


def results_by_mode(player_id: UUID) -> dict[Mode, Counter[str]]:
    """One statement, so that a match that is counted meanwhile is seen exactly once."""
    seats = Participant.objects.filter(player_id=player_id, counted=False)
    tallies = Tally.objects.filter(player_id=player_id)
    blanks = [Value(None, TextField()) for _ in _COLUMNS[1:]]
    rows = seats.values_list(Value(None, JSONField()), *_COLUMNS).union(
        tallies.values_list("counts", "mode", *blanks), all=True
    )
    totals = {mode: Counter[str]() for mode in KINDS}
    for counts, *columns in rows:
        seat = PlayedSeat(*columns)
        totals[seat.mode].update(seat.results() if counts is None else counts)
    return totals
