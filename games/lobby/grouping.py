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


class _Party(NamedTuple):
    """One seeker, or two who have named each other."""

    rating: float
    waited: float
    members: tuple[Seeker, ...]


Apart = Callable[[UUID, UUID], bool]


def accepted_gap(waited: float) -> float:
    return inf if waited >= ANYONE_AFTER else FIRST_GAP + GAP_PER_SECOND * waited


def form_tables(seekers: Sequence[Seeker], seats: int, apart: Apart) -> list[list[Seeker]]:
    """Whoever has waited longest chooses first. A table that is short is for bots to fill."""
    tables, left = _gather(list(_parties(seekers)), seats, apart, with_bots=False)
    willing = [party for party in left if all(each.takes_bots for each in party.members)]
    return tables + _gather(willing, seats, apart, with_bots=True)[0]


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


def _parties(seekers: Sequence[Seeker]) -> Iterator[_Party]:
    """Whoever names a partner who has not named them is left out."""
    by_id = {seeker.player_id: seeker for seeker in seekers}
    for one in seekers:
        if not one.partner_id:
            yield _Party(one.rating, one.waited, (one,))
        elif (
            other := by_id.get(one.partner_id)
        ) and other.partner_id == one.player_id < other.player_id:
            yield _Party(
                (one.rating + other.rating) / 2, min(one.waited, other.waited), (one, other)
            )


def _gather(
    parties: Sequence[_Party], seats: int, apart: Apart, *, with_bots: bool
) -> tuple[list[list[Seeker]], list[_Party]]:
    """The tables, and those who are left."""
    pool, tables, seated = sorted(parties), [], set[_Party]()
    for first in sorted(parties, key=lambda party: -party.waited):
        if first in seated:
            continue
        chosen, table = [first], list(first.members)
        for other in _nearest(pool, first, inf if with_bots else accepted_gap(first.waited)):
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
    return tables, pool


def _fits(party: Sequence[Seeker], table: Sequence[Seeker], seats: int, apart: Apart) -> bool:
    """No team has room for two pairs."""
    everybody = [*table, *party]
    if len(everybody) > seats or sum(bool(each.partner_id) for each in everybody) > 4:
        return False
    return not any(apart(new.player_id, each.player_id) for new in party for each in table)


def _nearest(pool: Sequence[_Party], party: _Party, gap: float) -> Iterator[_Party]:
    """The others of a sorted pool who are within a gap, the closest in rating first."""

    def distance(place: int) -> float:
        return abs(pool[place].rating - party.rating) if 0 <= place < len(pool) else inf

    own = bisect_left(pool, party)
    below, above = own - 1, own + 1
    while below >= 0 or above < len(pool):
        place = min(below, above, key=distance)
        if distance(place) > gap:
            return
        yield pool[place]
        below, above = (below - 1, above) if place == below else (below, above + 1)
