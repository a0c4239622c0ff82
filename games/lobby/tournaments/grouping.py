"""Who plays with whom in an arena. No database: tickets in, tables out."""

from collections.abc import Callable, Sequence, Set
from itertools import product
from typing import NamedTuple
from uuid import UUID

from games.lobby.grouping import Party, Seeker, gather, parties_of, strangers_at

CHOOSES_FIRST_AFTER = 3  # seconds of being left out
REMATCH_AFTER = 1  # seconds, in which somebody else may become free
COULD_FEED_WAIT = 120  # seconds: about what a match takes, so that feeding is no quicker
MOST_LEAD_OVER_UNKNOWN = 6  # points

Pair = frozenset[UUID]
Pairs = Set[Pair]
Test = Callable[[Pair], bool]


class Apart(NamedTuple):
    always: Pairs
    last_opponents: Pairs
    met_too_often: Pairs
    unknown: Set[UUID]  # few have played them, so they may be somebody's second account
    others_are_playing: bool  # so somebody else will be free soon


def form_tables(seekers: Sequence[Seeker], seats: int, apart: Apart) -> list[list[Seeker]]:
    """From the top of the standings down, each takes the nearest whom they have reason to meet."""
    by_id = {seeker.player_id: seeker for seeker in seekers}
    shunning = {each for pair in apart.always for each in pair}  # perhaps to be left alone

    def could_feed(pair: Pair) -> bool:
        behind, ahead = sorted((by_id[each] for each in pair), key=lambda each: each.points)
        is_far_behind = ahead.points - behind.points > MOST_LEAD_OVER_UNKNOWN
        return pair in apart.met_too_often or (is_far_behind and behind.player_id in apart.unknown)

    def forbidden(pair: Pair) -> bool:
        has_choice = apart.others_are_playing or not shunning.isdisjoint(pair)
        is_early = min(by_id[each].waited for each in pair) < COULD_FEED_WAIT
        return pair in apart.always or (has_choice and is_early and could_feed(pair))

    is_rematch = apart.last_opponents.__contains__
    left = sorted(parties_of(seekers), key=_turn_to_choose)
    tables, left = _gather(left, seats, forbidden, is_rematch, could_feed)
    doubtful, left = _gather(left, seats, forbidden, is_rematch)
    rematches, _ = _gather([it for it in left if it.waited >= REMATCH_AFTER], seats, forbidden)
    tables += doubtful + rematches
    for table in rematches:
        _break_up(table, tables, forbidden, is_rematch)
    return tables


def _turn_to_choose(party: Party) -> tuple[float, float]:
    return -party.waited if party.waited >= CHOOSES_FIRST_AFTER else 0, -party.strength


def _gather(
    parties: Sequence[Party], seats: int, *reasons: Test
) -> tuple[list[list[Seeker]], list[Party]]:
    return gather(parties, seats, lambda *two: any(apart(frozenset(two)) for apart in reasons))


def _break_up(
    table: list[Seeker], tables: Sequence[list[Seeker]], forbidden: Test, is_rematch: Test
) -> None:
    """Swap one of a rematch with somebody at the nearest table where that makes fewer of them."""

    def clashes(test: Test, *these: Sequence[Seeker]) -> int:
        return sum(test(pair) for each in these for pair in strangers_at(each))

    others = (each for each in tables if each is not table)
    for other in sorted(others, key=lambda each: abs(each[0].strength - table[0].strength)):
        for ours, theirs in product(table, other):
            here = [theirs if each is ours else each for each in table]
            there = [ours if each is theirs else each for each in other]
            if ours.partner_id or theirs.partner_id or clashes(forbidden, here, there):
                continue
            if clashes(is_rematch, here, there) < clashes(is_rematch, table, other):
                table[:], other[:] = here, there
                return
