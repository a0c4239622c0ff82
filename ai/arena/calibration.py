"""Check analysis against what then happens, in hands of Master's. Prints one line of JSON."""

import argparse
import json
import math
import os
from collections import deque
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import chain
from random import Random
from statistics import fmean
from typing import Any, NamedTuple

from ai.analysis import Verdict, analyse, is_mistake
from ai.arena.contest import Z_95, move_of
from ai.arena.table import positions
from ai.calibration import calibrated, edge_of
from ai.levels import RATINGS
from games.engine.moves import Move
from games.engine.rules import OPTIONS, Rules
from games.engine.view import Seen, View

ANALYSED_SHARE = 0.15  # of Master's moves
BANDS = 10


class Forecast(NamedTuple):
    hand: int
    chance: float
    survived: bool
    mistake: bool


def forecasts(field: str, seats: int, seed: int, hand: int) -> list[Forecast]:
    """What analysis says of some of Master's moves in one hand, short of the solved endgame."""
    random, verdicts = Random(f"moves:{seed}:{hand}"), list[tuple[View, Verdict]]()

    def player(view: View, history: Sequence[Seen]) -> Move:
        name = field if view.seat else "master"
        move = move_of(name, view, history, random)
        if name == "master" and random.random() < ANALYSED_SHARE:
            verdicts.append((view, analyse(view, history, move, random.getrandbits(32))))
        return move

    rules = Rules(seats=seats)
    edge = edge_of(0, [RATINGS[field]] * seats, rules)
    state, _ = deque(positions(rules, f"{seed}:{hand}", player), maxlen=1)[0]
    durak = state.scorecard[-1].durak
    return [
        Forecast(
            hand, calibrated(chance, edge, seen.talon), seen.seat != durak, is_mistake(best, chance)
        )
        for seen, (_, best, chance, solved, _) in verdicts
        if not solved
    ]


def summarise(made: Sequence[Forecast]) -> dict[str, Any]:
    bands: list[list[Forecast]] = [[] for _ in range(BANDS)]
    for forecast in made:
        bands[min(int(forecast.chance * BANDS), BANDS - 1)].append(forecast)
    return {
        "moves": len(made),
        "mistakes": sum(forecast.mistake for forecast in made),
        "bands": [_band(band) for band in bands if band],
    }


def _band(band: Sequence[Forecast]) -> dict[str, float]:
    """Moves of one hand share its outcome, so Wilson's interval counts hands."""
    survived = fmean(forecast.survived for forecast in band)
    hands = len({forecast.hand for forecast in band})
    slack = Z_95**2 / hands
    middle = (survived + slack / 2) / (1 + slack)
    margin = math.sqrt(slack * survived * (1 - survived) + slack**2 / 4) / (1 + slack)
    figures = {
        "hands": hands,
        "chance": fmean(forecast.chance for forecast in band),
        "survived": survived,
        "low": middle - margin,
        "high": middle + margin,
    }
    return {name: round(value, 3) for name, value in figures.items()}


def main(argv: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m ai.arena.calibration", description=__doc__)
    parser.add_argument("field", choices=RATINGS, help="Master's opponents")
    parser.add_argument("--seats", type=int, choices=OPTIONS["seats"], default=2)
    parser.add_argument("--hands", type=int, default=500)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--jobs", type=int, default=os.cpu_count() or 1, help="(all cores)")
    arguments = parser.parse_args(argv)
    if min(arguments.hands, arguments.jobs) < 1:
        parser.error("--hands and --jobs must be at least 1")
    asked = {name: getattr(arguments, name) for name in ("field", "seats", "hands", "seed")}
    with ProcessPoolExecutor(arguments.jobs) as pool:
        play = partial(forecasts, arguments.field, arguments.seats, arguments.seed)
        made = list(chain.from_iterable(pool.map(play, range(arguments.hands))))
    print(json.dumps(asked | summarise(made)))


if __name__ == "__main__":
    main()
