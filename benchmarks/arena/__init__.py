"""How fast an arena pairs its players, seats them at its start, and shows its standings.

Run it under .ci/with-services. Each measure has an installation of its own, and prints JSON.
"""

import json
from functools import partial

import psycopg
import uvloop

from benchmarks.arena import pairing, standings, start
from benchmarks.support.cluster import add_options, running_cluster

# Each measure, and its web nodes.
MEASURES = {
    "pair": (pairing.measure, 1),
    "start": (partial(start.measure, accepts_at_once=False), 2),
    "rush": (partial(start.measure, accepts_at_once=True), 2),
    "standings": (standings.measure, 1),
}


def main(parser):
    parser.add_argument("--only", nargs="+", choices=MEASURES, default=MEASURES)
    parser.add_argument("--players", type=int, default=200, help="in `pair`; an even number")
    parser.add_argument("--seconds", type=float, default=40, help="that `pair` lasts")
    parser.add_argument("--entrants", type=int, default=5_000, help="in `start` and `rush`")
    parser.add_argument("--rows", type=int, default=100_000, help="in `standings`; 1,000 or more")
    add_options(parser)
    options = parser.parse_args()
    if options.players % 2 or options.entrants % 2:
        parser.error("with an odd number, somebody has nobody to play")
    for name in options.only:
        measure, nodes = MEASURES[name]
        with (
            running_cluster(options, nodes=nodes) as cluster,
            psycopg.connect(cluster.url, autocommit=True) as database,
        ):
            print(json.dumps({name: uvloop.run(measure(options, cluster, database))}), flush=True)
