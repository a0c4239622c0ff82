"""Who plays with whom in an arena. No database: tickets in, tables out."""

from collections.abc import Sequence, Set
from itertools import product
from typing import NamedTuple
from uuid import UUID

from games.lobby.grouping import Party, Seeker, gather, parties_of, strangers_at

CHOOSES_FIRST_AFTER = 3  # seconds of being left out
REMATCH_AFTER = 1  # seconds, in which somebody else may become free
PAST_THE_LIMIT_AFTER = 120  # seconds: about what a match takes, so that feeding is no quicker

Pairs = Set[frozenset[UUID]]


class Apart(NamedTuple):
    always: Pairs
    last_opponents: Pairs
    met_too_often: Pairs
    others_are_playing: bool  # so somebody else will be free soon


def form_tables(seekers: Sequence[Seeker], seats: int, apart: Apart) -> list[list[Seeker]]:
    """From the top of the standings down, each takes the nearest whom they have reason to meet."""
    waited = {seeker.player_id: seeker.waited for seeker in seekers}
    must_wait = {
        pair
        for pair in apart.met_too_often
        if apart.others_are_playing
        and min(waited.get(each, 0) for each in pair) < PAST_THE_LIMIT_AFTER
    }
    forbidden = {*apart.always, *must_wait}
    left = sorted(parties_of(seekers), key=_turn_to_choose)
    tables, left = _gather(left, seats, {*forbidden, *apart.last_opponents, *apart.met_too_often})
    repeats, left = _gather(left, seats, {*forbidden, *apart.last_opponents})
    patient = [party for party in left if party.waited >= REMATCH_AFTER]
    rematches, _ = _gather(patient, seats, forbidden)
    tables += repeats + rematches
    for table in rematches:
        _break_up(table, tables, forbidden, apart.last_opponents)
    return tables


def _turn_to_choose(party: Party) -> tuple[float, float]:
    return -party.waited if party.waited >= CHOOSES_FIRST_AFTER else 0, -party.strength


def _gather(
    parties: Sequence[Party], seats: int, kept_apart: Pairs
) -> tuple[list[list[Seeker]], list[Party]]:
    return gather(parties, seats, lambda *two: frozenset(two) in kept_apart)


def _break_up(
    table: list[Seeker], tables: Sequence[list[Seeker]], forbidden: Pairs, last_opponents: Pairs
) -> None:
    """Swap one of a rematch with somebody at the nearest table where that makes fewer of them."""

    def clashes(pairs: Pairs, *these: Sequence[Seeker]) -> int:
        return sum(pair in pairs for each in these for pair in strangers_at(each))

    others = (each for each in tables if each is not table)
    for other in sorted(others, key=lambda each: abs(each[0].strength - table[0].strength)):
        for ours, theirs in product(table, other):
            here = [theirs if each is ours else each for each in table]
            there = [ours if each is theirs else each for each in other]
            if ours.partner_id or theirs.partner_id or clashes(forbidden, here, there):
                continue
            if clashes(last_opponents, here, there) < clashes(last_opponents, table, other):
                table[:], other[:] = here, there
                return
