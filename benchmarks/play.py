"""Load a real service with simulated players, and print one line of JSON.

Under .ci/with-services it is one web node, a worker and beat on PostgreSQL and Redis; otherwise
the one-process default. docs/operators/performance.md has the commands.
"""

import asyncio
import gc
import json
import resource
import tempfile
import time
from collections import Counter

import httpx
import psutil
import uvloop
from prometheus_client.parser import text_string_to_metric_families

from ai.levels import LEVELS
from benchmarks.support.players import (
    Player,
    Tally,
    cheapest_move,
    play_a_bot,
    play_duels,
    seat_people,
)
from benchmarks.support.timing import cpu_seconds, machine_seconds, percentile_ms, settle
from tests.support.processes import Installation, free_port, running_service

SAMPLES = 5


class Metered(Installation):
    def serve(self):
        return super().serve(DURAK_METRICS_PORT=str(free_port()))

    def start(self, *arguments):
        return super().start(*arguments, DURAK_METRICS_PORT=str(free_port()))


def read_options(parser):
    parser.add_argument("--rooms", type=int, default=20)
    parser.add_argument("--pause", type=float, default=0, help="mean seconds a person thinks")
    parser.add_argument("--rest", action="store_true", help="post moves; still listen on sockets")
    parser.add_argument("--cheapest", action="store_true", help="play the cheapest card, not any")
    parser.add_argument("--two-nodes", action="store_true", help="opponents are on different nodes")
    parser.add_argument(
        "--bots", nargs="?", const="standard", choices=LEVELS, help="each person plays such a bot"
    )
    parser.add_argument("--bot-delay", type=float, default=0.6)
    parser.add_argument("--no-limits", action="store_true", help="for over 600 moves a minute each")
    parser.add_argument("--warm-up", type=float, default=5)
    parser.add_argument("--seconds", type=float, default=10)
    return parser.parse_args()


def samples(process, name):
    text = httpx.get(f"http://127.0.0.1:{process.env['DURAK_METRICS_PORT']}", trust_env=False).text
    families = text_string_to_metric_families(text)
    return [sample for family in families for sample in family.samples if sample.name == name]


def longest_collection_ms(node):
    """The histogram's least bound on a web node's pauses, since it started."""
    buckets = samples(node, "durak_collection_seconds_bucket")
    counts = [(-sample.value, 1000 * float(sample.labels["le"])) for sample in buckets]
    return min(counts, default=(0, None))[1]


def searches_by_effort(installation):
    counts = Counter()
    for process in installation.processes:
        if "DURAK_METRICS_PORT" in (process.env or ()):
            for sample in samples(process, "durak_search_moves_total"):
                counts[sample.labels["effort"]] += int(sample.value)
    return counts


async def run(options, installation, node):
    processes = {
        next(
            word for word in ("serve", "worker", "beat", "redis-server") if word in each.command
        ): (psutil.Process(each.child.pid))
        for each in installation.processes
    }
    web, tally, tables, ports = processes["serve"], Tally(), [], [node.port]
    if options.two_nodes:
        second = installation.serve()
        processes["second"] = psutil.Process(second.child.pid)
        ports.append(second.port)
    for process in processes.values():
        await settle(process)
    processes["players"] = psutil.Process()
    idle_memory = web.memory_info().rss

    people = 1 if options.bots else 2
    plan = {"mode": "computer", "bots": [options.bots]} if options.bots else {"mode": "online"}
    for _ in range(options.rooms):
        tables.append(await seat_people(ports, people, **plan))
        for player in tables[-1][1] if options.cheapest else ():
            player.choose = cheapest_move
    gc.disable()  # or the players' own pauses would be counted as the server's
    async with asyncio.TaskGroup() as group:
        games = []
        for room, players in tables:
            if options.bots:
                game = play_a_bot(
                    room, *players, tally, pause=options.pause, bot_delay=options.bot_delay
                )
            else:
                game = play_duels(room, players, tally, pause=options.pause, rest=options.rest)
            games.append(group.create_task(game))
            await asyncio.sleep(options.warm_up / 2 / options.rooms)
        await asyncio.sleep(options.warm_up / 2)

        searches = searches_by_effort(installation)
        tally.delays, tally.matches, memory = [], 0, []
        cpu = {name: cpu_seconds(process) for name, process in processes.items()}
        machine, start = machine_seconds(), time.perf_counter()
        psutil.cpu_times_percent()
        tails = []
        for _ in range(SAMPLES):
            known = len(tally.delays)
            await asyncio.sleep(options.seconds / SAMPLES)
            tails.append(percentile_ms(tally.delays[known:], 0.99))
            memory.append(web.memory_info().rss)
        elapsed, delays = time.perf_counter() - start, list(tally.delays)
        cpu = {name: cpu_seconds(process) - cpu[name] for name, process in processes.items()}
        cpu["all_else"] = machine_seconds() - machine - sum(cpu.values())  # PostgreSQL, mostly
        stolen = psutil.cpu_times_percent().steal  # by other guests of a virtual machine's host
        searches = searches_by_effort(installation) - searches
        for game in games:
            game.cancel()

    return {
        "moves_per_s": round(len(delays) / elapsed),
        "p50_ms": percentile_ms(delays, 0.5),
        "p99_ms": percentile_ms(delays, 0.99),
        "p99_ms_by_fifth": tails,
        "slowest_ms": round(1000 * max(delays)),
        "refusals": Player.refusals,
        "matches": tally.matches,
        "searches": searches,
        "cpu_ms_per_move": {
            name: round(1000 * used / len(delays), 2) for name, used in cpu.items()
        },
        "stolen_percent": stolen,
        "collections_under_ms": longest_collection_ms(node),
        "web_mb": [round(size / 1e6, 1) for size in memory],
        "kb_per_socket": round((max(memory) - idle_memory) / 1e3 / (people * options.rooms)),
    }


def main(parser):
    options = read_options(parser)
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most_files, 65_536), most_files))
    settings = {
        "DURAK_BOT_DELAY_MS": str(options.bot_delay * 1000),
        "DURAK_SWEEP_SECONDS": "5",
        "DURAK_RATE_LIMITS": "off" if options.no_limits else "on",
    }
    with (
        tempfile.TemporaryDirectory() as folder,
        running_service(folder, kind=Metered, **settings) as service,
    ):
        print(json.dumps(uvloop.run(run(options, *service))))
