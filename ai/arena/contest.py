"""One bot against a field of another: every deal is played once from each side."""

import math
import statistics
import time
from collections import deque
from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from ai.arena.table import positions
from ai.levels import LEVELS, SEARCH_LEVELS, choose
from ai.simple import greedy
from games.engine.moves import Move
from games.engine.rules import Rules
from games.engine.state import side_of
from games.engine.view import Seen, View

PLAYERS = (*LEVELS, "greedy", "master-1")
SEARCHERS = SEARCH_LEVELS | {"master-1"}
Z_95 = 1.96


class Contest(NamedTuple):
    player: str
    field: str
    rules: Rules
    seed: int


class Deal(NamedTuple):
    losses: int
    draws: int
    seconds: list[float]  # of CPU, for each of the player's moves


class Result(NamedTuple):
    """Shares of the hands, each with the half-width of its 95% interval."""

    hands: int
    score: float  # a draw counts half
    score_margin: float
    won: float  # a draw counts for nothing
    won_margin: float
    durak: float
    durak_margin: float
    mean_ms: float
    p99_ms: float
    most_ms: float


def sides(rules: Rules) -> list[tuple[int, ...]]:
    """The teams or, without them, each seat alone."""
    return sorted({side_of(rules, seat) for seat in range(rules.seats)})


def play_deal(contest: Contest, number: int) -> Deal:
    deal, seconds = f"{contest.seed}:{number}", list[float]()
    duraks = {side: _play_hand(contest, deal, side, seconds) for side in sides(contest.rules)}
    losses = sum(durak in side for side, durak in duraks.items())
    return Deal(losses, list(duraks.values()).count(None), seconds)


def _play_hand(
    contest: Contest, deal: str, side: tuple[int, ...], seconds: list[float]
) -> int | None:
    seeds = Random(f"moves:{deal}")

    def player(view: View, history: Sequence[Seen]) -> Move:
        name = contest.player if view.seat in side else contest.field
        started = time.thread_time()
        move = move_of(name, view, history, seeds)
        if view.seat in side:
            seconds.append(time.thread_time() - started)
        return move

    state, _ = deque(positions(contest.rules, deal, player), maxlen=1)[0]
    return state.scorecard[-1].durak


def move_of(name: str, view: View, history: Sequence[Seen], seeds: Random) -> Move:
    if name == "greedy":
        return greedy(view)
    if name == "master-1":
        from ai.master_1 import master_1  # which loads Numba

        return master_1(view, history, seeds.getrandbits(32))
    return choose(name, view, history, seeds.getrandbits(32))


def summarise(deals: Sequence[Deal], rotations: int) -> Result:
    """A deal's `rotations` hands are not independent, so the intervals are over deals."""
    times = sorted(1000 * seconds for deal in deals for seconds in deal.seconds)
    return Result(
        len(deals) * rotations,
        *_estimate([1 - (deal.losses + deal.draws / 2) / rotations for deal in deals]),
        *_estimate([1 - (deal.losses + deal.draws) / rotations for deal in deals]),
        *_estimate([deal.losses / rotations for deal in deals]),
        statistics.fmean(times),
        times[math.ceil(0.99 * len(times)) - 1],
        times[-1],
    )


def _estimate(shares: list[float]) -> tuple[float, float]:
    return statistics.fmean(shares), Z_95 * statistics.stdev(shares) / math.sqrt(len(shares))
