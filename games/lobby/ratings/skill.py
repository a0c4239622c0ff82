"""What a result does to its players' skills. No database: skills and places in, skills out.

`durak audit` recomputes every stored rating with this, so a change here changes them all.
"""

from collections.abc import Sequence
from typing import NamedTuple

from openskill.models import BradleyTerryFull

FIRST_RATING = 1500

# With this `beta`, a lead of 400 between settled players means odds of about ten to one, as in Elo.
# `tau` adds a little doubt before each match, so that a rating never sets hard.
_MODEL = BradleyTerryFull(mu=FIRST_RATING, sigma=120, beta=110, tau=5)


class Skill(NamedTuple):
    mu: float
    sigma: float  # the doubt about it

    @property
    def value(self) -> int:
        return round(self.mu)


NEWCOMER = Skill(_MODEL.mu, _MODEL.sigma)


class Finish(NamedTuple):
    """How a match came out."""

    places: Sequence[int]  # by seat, as the cards decided
    quitters: frozenset[int] = frozenset()
    teams: bool = False

    @property
    def seats(self) -> range:
        return range(len(self.places))

    def place(self, seat: int) -> int:
        """Quitters share last place."""
        return len(self.places) + 1 if seat in self.quitters else self.places[seat]

    def side(self, seat: int) -> Sequence[int]:
        return self.seats[seat % 2 :: 2] if self.teams else [seat]


def rate(skills: Sequence[Skill], finish: Finish) -> list[Skill]:
    return [_rate_seat(seat, skills, finish) for seat in finish.seats]


def _rate_seat(seat: int, skills: Sequence[Skill], finish: Finish) -> Skill:
    """Against each side that did better or worse. A tie moves nobody, so no winner goes down."""
    own, place = finish.side(seat), finish.place(seat)
    sides = {tuple(finish.side(other)) for other in finish.seats if other not in own}
    # A team is placed by those of it who stayed.
    placed = [(side, min(map(finish.place, side))) for side in sorted(sides)]
    rivals = [([skills[n] for n in side], at) for side, at in placed if at != place]
    skill = _against([skills[n] for n in own], place, rivals)[own.index(seat)]
    if seat in finish.quitters:
        partners = [([skills[n]], finish.place(n)) for n in own if n not in finish.quitters]
        [skill] = _against([skill], place, partners)
    return skill


def _against(own: list[Skill], place: int, rivals: list[tuple[list[Skill], int]]) -> list[Skill]:
    if not rivals:
        return own
    sides = [(own, place), *rivals]
    teams = [[_MODEL.rating(*skill) for skill in side] for side, _ in sides]
    rated = _MODEL.rate(teams, ranks=[float(at) for _, at in sides])
    return [Skill(each.mu, each.sigma) for each in rated[0]]
