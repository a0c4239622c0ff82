"""What a result is worth. `durak audit` recomputes every stored score with this."""

from games.lobby.ratings.skill import Finish

WIN, BETWEEN = 2, 1
MOST_UNPROVEN = 20  # in a season, from matches against nobody who was known


def points_by_seat(finish: Finish) -> dict[int, int]:
    """A forfeit is a match only for those who gave up."""
    return {seat: _points(seat, finish) for seat in finish.seats if finish.counts_for(seat)}


def opponents(seat: int, finish: Finish) -> set[int]:
    return set(finish.seats).difference(finish.side(seat))


def _points(seat: int, finish: Finish) -> int:
    if finish.gave_up(seat):
        return 0
    if opponents(seat, finish) <= finish.quitters:
        return WIN
    if len(set(finish.places)) == 1:
        return BETWEEN
    place, durak = finish.places[seat], 2 if finish.teams else len(finish.places)
    return WIN if place == 1 else 0 if place == durak else BETWEEN
