"""Who plays with whom, and where they sit. No database: tickets in, tables out."""

from bisect import bisect_left
from collections.abc import Callable, Iterator, Sequence
from itertools import combinations
from math import inf
from random import SystemRandom
from typing import NamedTuple
from uuid import UUID

from games.engine.rules import Rules

FIRST_GAP = 150
GAP_PER_SECOND = 20
ANYONE_AFTER = 30  # seconds

_random = SystemRandom()


class Seeker(NamedTuple):
    rating: int
    waited: float  # seconds
    player_id: UUID
    takes_bots: bool = False
    partner_id: UUID | None = None
    points: int = 0  # in a tournament

    @property
    def strength(self) -> int:
        """Points first, and then the rating."""
        return self.points * 10_000 + self.rating


class Party(NamedTuple):
    """One seeker, or two who have named each other."""

    strength: float
    waited: float
    members: tuple[Seeker, ...]


Apart = Callable[[UUID, UUID], bool]


def accepted_gap(waited: float) -> float:
    return inf if waited >= ANYONE_AFTER else FIRST_GAP + GAP_PER_SECOND * waited


def form_tables(seekers: Sequence[Seeker], seats: int, apart: Apart) -> list[list[Seeker]]:
    """Whoever has waited longest chooses first. A table that is short is for bots to fill."""
    parties = sorted(parties_of(seekers), key=lambda party: -party.waited)
    tables, left = gather(parties, seats, apart, gap=accepted_gap)
    willing = [party for party in left if all(each.takes_bots for each in party.members)]
    return tables + gather(willing, seats, apart, with_bots=True)[0]


def draw_seats(table: Sequence[Seeker], rules: Rules) -> list[Seeker | None]:
    """At random, but with partners together and the teams as even as can be. None is a bot."""
    seated: list[Seeker | None] = [*table, *[None] * (rules.seats - len(table))]
    _random.shuffle(seated)
    if not rules.teams:
        return seated
    places = range(rules.seats)
    mean = sum(seeker.rating for seeker in table) / len(table)
    edges = [seeker.rating - mean if seeker else 0 for seeker in seated]
    at = {seeker.player_id: place for place, seeker in enumerate(seated) if seeker}
    pairs = [(at[each.player_id], at[each.partner_id]) for each in table if each.partner_id]
    teams = combinations(places, rules.seats // 2)
    whole = (team for team in teams if all((a in team) == (b in team) for a, b in pairs))
    team = min(whole, key=lambda t: abs(sum(edges[n] for n in t)))
    rivals = [place for place in places if place not in team]
    return [seated[place] for pair in zip(team, rivals, strict=True) for place in pair]


def parties_of(seekers: Sequence[Seeker]) -> Iterator[Party]:
    """Whoever names a partner who has not named them is left out."""
    by_id = {seeker.player_id: seeker for seeker in seekers}
    for one in seekers:
        if not one.partner_id:
            yield Party(one.strength, one.waited, (one,))
        elif (
            other := by_id.get(one.partner_id)
        ) and other.partner_id == one.player_id < other.player_id:
            yield Party(
                (one.strength + other.strength) / 2, min(one.waited, other.waited), (one, other)
            )


def gather(
    parties: Sequence[Party],
    seats: int,
    apart: Apart,
    *,
    gap: Callable[[float], float] = lambda waited: inf,
    with_bots: bool = False,
) -> tuple[list[list[Seeker]], list[Party]]:
    """The tables, and those who are left. Parties choose in the order given."""
    pool, tables, seated = sorted(parties), [], set[Party]()
    for first in parties:
        if first in seated:
            continue
        chosen, table = [first], list(first.members)
        for other in _nearest(pool, first, gap(first.waited)):
            if _fits(other.members, table, seats, apart):
                chosen.append(other)
                table += other.members
                if len(table) == seats:
                    break
        if with_bots or len(table) == seats:
            tables.append(table)
            seated.update(chosen)
            for party in chosen:
                del pool[bisect_left(pool, party)]
    return tables, [party for party in parties if party not in seated]


def strangers_at(table: Sequence[Seeker]) -> Iterator[frozenset[UUID]]:
    """Each two who did not choose each other."""
    for one, other in combinations(table, 2):
        if one.partner_id != other.player_id:
            yield frozenset((one.player_id, other.player_id))


def _fits(party: Sequence[Seeker], table: Sequence[Seeker], seats: int, apart: Apart) -> bool:
    """No team has room for two pairs."""
    everybody = [*table, *party]
    if len(everybody) > seats or sum(bool(each.partner_id) for each in everybody) > 4:
        return False
    return not any(apart(new.player_id, each.player_id) for new in party for each in table)


def _nearest(pool: Sequence[Party], party: Party, gap: float) -> Iterator[Party]:
    """The others of a sorted pool who are within a gap, the closest in strength first."""

    def distance(place: int) -> float:
        return abs(pool[place].strength - party.strength) if 0 <= place < len(pool) else inf

    own = bisect_left(pool, party)
    below, above = own - 1, own + 1
    while below >= 0 or above < len(pool):
        place = min(below, above, key=distance)
        if distance(place) > gap:
            return
        yield pool[place]
        below, above = (below - 1, above) if place == below else (below, above + 1)
