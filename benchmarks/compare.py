"""Run a benchmark on this server and on another checkout's in turn, and compare their figures.

    compare ../release "mixed --people 100"

The benchmark's own code is this checkout's both times.
"""

import json
import os
import shlex
import subprocess
import sys
from itertools import cycle, islice
from pathlib import Path
from statistics import median


def figures(printed, prefix=""):
    if isinstance(printed, dict):
        for name, value in printed.items():
            yield from figures(value, f"{prefix}{name} ")
    elif isinstance(printed, int | float):
        yield prefix.strip(), printed


def run(benchmark, checkout):
    command = [sys.executable, "-m", "benchmarks", *shlex.split(benchmark)]
    variables = os.environ | {"TEST_CHECKOUT": str(checkout.resolve())}
    printed = subprocess.run(command, env=variables, stdout=subprocess.PIPE, check=True).stdout
    return dict(figures(json.loads(printed.splitlines()[-1])))


def spread(values):
    return f"{median(values):.4g} ({min(values):.4g} to {max(values):.4g})" if values else ""


def main(parser):
    parser.add_argument("other", type=Path)
    parser.add_argument("benchmark", help="with its options")
    parser.add_argument("--pairs", type=int, default=5)
    options = parser.parse_args()
    checkouts = Path(__file__).parents[1], options.other
    pairs = []
    for order in islice(cycle((1, -1)), options.pairs):  # each goes first in turn
        pairs.append([run(options.benchmark, each) for each in checkouts[::order]][::order])
    print(f"{'median (range)':<40}{'this':<32}{'other':<32}this / other")
    for name in pairs[0][0]:
        these, others = ([pair[side].get(name, 0) for pair in pairs] for side in (0, 1))
        ratios = [this / other for this, other in zip(these, others, strict=True) if other]
        print(f"{name:<40}{spread(these):<32}{spread(others):<32}{spread(ratios)}")
