"""Break a whole installation at random while people play on it, and print one line of JSON.

Run it under .ci/with-services. docs/operators/failures.md says what it checks.
"""

import json
import logging
import signal
import tempfile
from contextlib import nullcontext
from pathlib import Path

from benchmarks.chaos import arena
from benchmarks.chaos.cluster import running_cluster
from benchmarks.chaos.faults import plan, plan_kills
from benchmarks.chaos.run import logger, run


def read_options(parser):
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--faults", type=int, help="200, or 8 with --arena")
    parser.add_argument(
        "--arena", type=int, metavar="PLAYERS", help="kill parts during a gated arena of so many"
    )
    parser.add_argument(
        "--asynchronous", action="store_true", help="do not wait for the standby, and lose moves"
    )
    parser.add_argument("--logs", type=Path, help="a new folder in which to keep every part's log")
    options = parser.parse_args()
    if options.faults is None:
        options.faults = 8 if options.arena else 200
    if options.arena is not None and options.arena < 12:
        parser.error("--arena needs at least 12 players")
    if options.faults < 1:
        parser.error("--faults must be at least 1")
    if options.logs and options.logs.exists():
        parser.error(f"{options.logs} exists already")
    return options


def main(parser):
    options = read_options(parser)
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    logging.basicConfig(format="%(asctime)s %(message)s")
    logger.setLevel(logging.INFO)
    if options.logs:
        options.logs.mkdir(parents=True)
    # The usual sweep, since each one reads hundreds of sockets' rooms.
    kind = {"relayed": False, "DURAK_SWEEP_SECONDS": "5"} if options.arena else {}
    with (
        nullcontext(options.logs) if options.logs else tempfile.TemporaryDirectory() as folder,
        running_cluster(
            Path(folder).resolve(), synchronous=not options.asynchronous, **kind
        ) as cluster,
    ):
        if options.arena:
            terms = arena.Terms(players=options.arena)
            kills = plan_kills(options.seed, options.faults, within=terms.seconds)
            outcome = arena.judge(cluster, arena.play(cluster, terms, kills))
        else:
            outcome = run(cluster, plan(options.seed, options.faults))
    for check, found in outcome.failures.items():
        logger.error("%s: %s", check, found[:10])
    counts = {check: len(found) for check, found in outcome.broken.items()}
    print(json.dumps({"seed": options.seed, **outcome.figures, **counts}))
    return 1 if outcome.failures else 0
