"""A player's results, counted from the scorecards of their matches."""

from collections import Counter
from uuid import UUID

from games.engine.rules import Rules
from games.engine.state import Score, State
from games.models import Participant
from games.models.kinds import KINDS, Mode


def results_by_mode(player_id: UUID) -> dict[Mode, Counter[str]]:
    totals = {mode: Counter[str]() for mode in KINDS}
    seats = Participant.objects.filter(player_id=player_id)
    hot_seat = [mode for mode, kind in KINDS.items() if kind.hot_seat]
    rows = seats.exclude(match__room__mode__in=hot_seat, seat__gt=0).values_list(
        "seat",
        "quit",
        "match__room__mode",
        "match__room__rules",
        "match__status",
        "match__scorecard",
    )
    for seat, has_quit, mode, rules, status, scorecard in rows.iterator():
        state = State(Rules(**rules), 0, tuple(Score(*score) for score in scorecard), status)
        total = totals[mode]
        total["matches"] += status == "finished"
        total["abandoned"] += status == "abandoned"
        total["hands"] += len(scorecard)
        if mode not in hot_seat:  # where every seat is theirs, nobody wins or loses
            total["wins"] += seat in state.winners and not has_quit
            total["left"] += has_quit
            total["hands_as_durak"] += sum(score.durak == seat for score in state.scorecard)
    return totals
