"""`durak puzzles`."""

import argparse
from itertools import islice

from ai.warm import warm_up

SEED, SHIPPED_COUNT = 2027, 2000
MOST_COUNT = 100_000


def main(argv: list[str]) -> int:
    description = "Mine puzzles from bots' games, and print each. With no options: those shipped."
    parser = argparse.ArgumentParser(prog="durak puzzles", description=description)
    parser.add_argument("--seed", type=int, default=SEED, help=f"({SEED})")
    parser.add_argument("--count", type=int, default=SHIPPED_COUNT, help=f"({SHIPPED_COUNT})")
    arguments = parser.parse_args(argv)
    if not 1 <= arguments.count <= MOST_COUNT:
        parser.error(f"--count must be from 1 to {MOST_COUNT:,}")
    warm_up()
    from ai.puzzles.mining import mine

    for puzzle in islice(mine(arguments.seed), arguments.count):
        print(puzzle.line())
    return 0
