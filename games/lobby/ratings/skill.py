"""What a result does to its players' skills. No database: skills and places in, skills out.

`durak audit` recomputes every stored rating with this, so a change here changes them all.
"""

from collections.abc import Sequence
from typing import NamedTuple

from openskill.models import BradleyTerryFull

FIRST_RATING = 1500
MOST_UNPROVEN = 100  # points that unknown opponents can add to a rating, all of them together

# With this `beta`, a lead of 400 between settled players means odds of about ten to one, as in Elo.
# `tau` adds a little doubt before each match, so that a rating never sets hard.
_MODEL = BradleyTerryFull(mu=FIRST_RATING, sigma=120, beta=110, tau=5)


class Skill(NamedTuple):
    mu: float
    sigma: float  # the doubt about it
    unproven: float = 0  # how much of it was won from opponents who were not known

    @property
    def value(self) -> int:
        return round(self.mu)

    def without(self, points: int, unproven: float) -> "Skill":
        """With what one match gave taken back."""
        left = min(max(self.unproven - unproven, 0), MOST_UNPROVEN)
        return Skill(self.mu - points, self.sigma, left)


NEWCOMER = Skill(_MODEL.mu, _MODEL.sigma)


class Finish(NamedTuple):
    """How a match came out."""

    places: Sequence[int]  # by seat, as the cards decided
    quitters: frozenset[int] = frozenset()
    teams: bool = False
    leavers: Sequence[int] = ()  # quitters who did not come back, the first to go first
    forfeiters: frozenset[int] = frozenset()
    unknown: frozenset[int] = frozenset()  # those whom few have played yet

    @property
    def seats(self) -> range:
        return range(len(self.places))

    def gave_up(self, seat: int) -> bool:
        return seat in self.quitters or seat in self.forfeiters

    def counts_for(self, seat: int) -> bool:
        """A forfeit is a match only for those who gave up."""
        return not self.forfeiters or self.gave_up(seat)

    def place(self, seat: int) -> int:
        """Whoever gave up is behind all who did not, and a leaver behind those who left later."""
        if not self.gave_up(seat):
            return self.places[seat]
        later = len(self.leavers) - self.leavers.index(seat) if seat in self.leavers else 0
        return len(self.places) + 1 + later

    def side(self, seat: int) -> Sequence[int]:
        return self.seats[seat % 2 :: 2] if self.teams else [seat]


class Change(NamedTuple):
    skill: Skill
    withheld: int = 0  # points past `MOST_UNPROVEN`


def rate(skills: Sequence[Skill], finish: Finish) -> list[Change]:
    return [
        _rate_seat(seat, skills, finish) if finish.counts_for(seat) else Change(skills[seat])
        for seat in finish.seats
    ]


def _rate_seat(seat: int, skills: Sequence[Skill], finish: Finish) -> Change:
    """Against each side that did better or worse. A tie moves nobody, so no winner goes down."""
    own, place, was = finish.side(seat), finish.place(seat), skills[seat]
    sides = {tuple(finish.side(other)) for other in finish.seats if other not in own}
    # A team is placed by those of it who stayed. Whoever gave up wins from nobody.
    placed = [(side, min(map(finish.place, side))) for side in sorted(sides)]
    rivals = [
        (side, at) for side, at in placed if at < place or (at > place and not finish.gave_up(seat))
    ]

    def against(these: list[tuple[tuple[int, ...], int]]) -> Skill:
        teams = [([skills[n] for n in side], at) for side, at in these]
        return _against([skills[n] for n in own], place, teams)[own.index(seat)]

    skill, known = against(rivals), [each for each in rivals if finish.unknown.isdisjoint(each[0])]
    unproven = was.unproven + (0 if known == rivals else skill.mu - against(known).mu)
    if seat in finish.quitters:
        partners = [([skills[n]], finish.place(n)) for n in own if not finish.gave_up(n)]
        [skill] = _against([skill], place, partners)
    excess = max(unproven - MOST_UNPROVEN, 0)
    # Never below nothing, or losing to new accounts on purpose would make room to win more back.
    return Change(Skill(skill.mu - excess, skill.sigma, max(unproven - excess, 0)), round(excess))


def _against(own: list[Skill], place: int, rivals: list[tuple[list[Skill], int]]) -> list[Skill]:
    if not rivals:
        return own
    sides = [(own, place), *rivals]
    teams = [[_MODEL.rating(skill.mu, skill.sigma) for skill in side] for side, _ in sides]
    rated = _MODEL.rate(teams, ranks=[float(at) for _, at in sides])
    return [Skill(each.mu, each.sigma) for each in rated[0]]
