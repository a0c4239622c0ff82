"""`durak arena`: measure one bot against a field of another."""

import argparse
import json
import math
import os
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial

from tqdm import tqdm

from ai.arena.contest import PLAYERS, SEARCHERS, Contest, Deal, Result, play_deal, sides, summarise
from ai.modelled import Unmodelled, require_modelled
from ai.warm import warm_up
from games.engine.rules import DECLARED, HAND_OPTIONS, PRESETS, unmet_need

MOST_HANDS = 1_000_000


def main(argv: list[str]) -> int:
    parser = _parser()
    arguments = parser.parse_args(argv)
    if not 1 <= arguments.hands <= MOST_HANDS:
        parser.error(f"--hands must be from 1 to {MOST_HANDS}")
    if arguments.jobs < 1:
        parser.error("--jobs must be at least 1")
    changes = {
        name: value for name in HAND_OPTIONS if (value := getattr(arguments, name)) is not None
    }
    rules = PRESETS[arguments.preset]._replace(**changes, penalty_limit=0)
    if need := unmet_need(rules):
        parser.error(str(need))
    if SEARCHERS & {arguments.player, arguments.field}:
        try:
            require_modelled(rules)
        except Unmodelled as error:
            parser.error(str(error))
    contest = Contest(arguments.player, arguments.field, rules, arguments.seed)

    rotations = len(sides(rules))
    size = max(2, math.ceil(arguments.hands / rotations))
    deals = list(tqdm(_play(contest, size, arguments.jobs), total=size, unit="deal", disable=None))
    result = summarise(deals, rotations)
    if arguments.json:
        figures = {name: round(value, 4) for name, value in result._asdict().items()}
        print(json.dumps({**contest._asdict(), "rules": rules._asdict(), **figures}))
    else:
        print(_describe(contest, result))
    return 0


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="durak arena",
        description="Measure one bot against another. Each deal is played from every side.",
    )
    parser.add_argument(
        "player", choices=PLAYERS, help="the bot to measure; with teams, a whole team"
    )
    parser.add_argument("field", choices=PLAYERS, help="the bot in all the other seats")
    parser.add_argument("--hands", type=int, default=2000, help="rounded up to whole deals (2000)")
    parser.add_argument("--seed", type=int, default=0, help="the same seed plays the same hands")
    parser.add_argument("--preset", choices=PRESETS, default="duel")
    for name in HAND_OPTIONS:
        flag, option = f"--{name.replace('_', '-')}", DECLARED[name]
        if option.kind is bool:
            parser.add_argument(flag, action=argparse.BooleanOptionalAction)
        else:
            parser.add_argument(flag, type=option.kind, choices=tuple(option.values))
    parser.add_argument("--jobs", type=int, default=os.cpu_count() or 1, help="(all cores)")
    parser.add_argument("--json", action="store_true", help="print one line of JSON")
    return parser


def _play(contest: Contest, size: int, jobs: int) -> Iterator[Deal]:
    prepare = partial(_prepare, {contest.player, contest.field})
    prepare()
    if jobs == 1:
        yield from map(partial(play_deal, contest), range(size))
        return
    pool = ProcessPoolExecutor(min(jobs, size), initializer=prepare)
    try:
        yield from pool.map(partial(play_deal, contest), range(size), chunksize=4)
    finally:
        pool.shutdown(cancel_futures=True)


def _prepare(players: set[str]) -> None:
    """Compile before any move is timed. Servers never need `master-1`, so warming leaves it out."""
    if players & SEARCHERS:
        warm_up()
    if "master-1" in players:
        play_deal(Contest("master-1", "greedy", PRESETS["duel"], 0), 0)


def _describe(contest: Contest, result: Result) -> str:
    rules = contest.rules
    options = ", ".join(f"{name} {getattr(rules, name)}".lower() for name in HAND_OPTIONS)
    return (
        f"{contest.player} against {contest.field}: {result.hands} hands, seed {contest.seed}\n"
        f"rules   {options}\n"
        f"score   {result.score:.1%} ± {result.score_margin:.1%} (95%; a draw counts half)\n"
        f"won     {result.won:.1%} ± {result.won_margin:.1%} (a draw counts for nothing)\n"
        f"durak   {result.durak:.1%} ± {result.durak_margin:.1%} "
        f"(fair share {1 / len(sides(rules)):.1%})\n"
        f"a move  {result.mean_ms:.2f} ms of CPU on average, {result.p99_ms:.2f} ms at the 99th "
        f"percentile, {result.most_ms:.2f} ms at most"
    )
