"""Honest players and cheats meet over the API: who is flagged, and who is held back?

In `duel`, honest players meet seats that Master plays. In `four`, some pairs collude. A second
server has only 20 honest players in `duel`, and in `duel_transfer` accounts that are fed by fresh
guests and by rings. It exits with 1 if a target is missed.

Time is compressed, in three ways. People think for about a tenth of a second. The examiner runs
without its pause, in a process of its own. And the pairings of `four` are aged by a day every
45 s, by SQL, since two accounts may meet only three times a day.

The seed fixes the cast. Deals and pairings are the server's, so no two runs are alike.
"""

import asyncio
import json
import random
import tempfile
from contextlib import ExitStack
from pathlib import Path

import uvloop

from ai.warm import warm_up
from benchmarks.fair_play import figures, scenes
from tests.support.processes import running_service

BACKSTAGE = ("shell", "--no-imports", "-c")
_IMPORT = "from benchmarks.fair_play import backstage; backstage."


async def run(port, new_port, options):
    if options.only_fours:
        return ([], []), await scenes.fours(port, options), [], []
    return await asyncio.gather(
        scenes.duels(port, options),
        scenes.fours(port, options),
        scenes.farms(new_port, options),
        scenes.new_server(new_port, options),
    )


def main(parser):
    add = parser.add_argument
    add("--seed", type=int, default=2027)
    add("--honest", type=int, default=70, help="players of duels; a third as many play fours")
    add("--engines", type=int, default=16)
    add("--pairs", type=int, default=4, help="who collude")
    add("--matches", type=int, default=30, help="for each duellist; the others play half as many")
    add("--resigning", type=int, default=200, help="fresh guests who feed one account at once")
    add("--losing", type=int, default=200, help="and who feed another by playing on")
    add("--only-fours", action="store_true", help="leave out the other queues")
    add("--keep", type=Path, help="a new folder in which to leave the servers' data")
    options = parser.parse_args()
    random.seed(options.seed)
    warm_up()
    with ExitStack() as stack:
        folder = options.keep or Path(stack.enter_context(tempfile.TemporaryDirectory()))
        servers = []
        for name in ("main", "new"):
            (folder / name).mkdir(parents=True)
            service = running_service(folder / name, DURAK_SWEEP_SECONDS="5")
            servers.append(stack.enter_context(service))
            servers[-1][0].start(*BACKSTAGE, _IMPORT + "examine_and_age()")
        cast = uvloop.run(run(*(node.port for _, node in servers), options))
        found = {}
        for installation, _ in servers:
            found |= json.loads(installation.run(*BACKSTAGE, _IMPORT + "print_findings()").stdout)
            assert "Traceback" not in installation.logs(), installation.logs()
    shown = figures.of(*cast, found)
    if options.only_fours:
        shown["targets"] = {"honest_left_alone": shown["targets"]["honest_left_alone"]}
    print(json.dumps(shown, indent=1))
    return 0 if all(shown["targets"].values()) else 1
