"""Does a move, or a list of rooms, slow down as matches pile up?

Run it under .ci/with-services.
Two services, one with ten times the other's stored matches, are measured in alternating turns.
"""

import asyncio
import json
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack, suppress
from statistics import median

import psycopg
import uvloop

from benchmarks.support.players import Tally, play_duels, seat_people
from tests.support.processes import ROOT, running_service

SIZES = (2_000, 20_000)
TURNS = 10
ROOMS_LISTED = 10


def stock(installation, matches):
    """Return the bytes that each takes, with its room, seats and indexes."""

    def size():
        return database.execute("SELECT pg_database_size(current_database())").fetchone()[0]

    with psycopg.connect(installation.env["DATABASE_URL"], autocommit=True) as database:
        empty = size()
        command = [sys.executable, "-m", "benchmarks.support.stock", str(matches)]
        subprocess.run(command, cwd=ROOT, env=installation.env, check=True, stdout=sys.stderr)
        database.execute("VACUUM ANALYZE")
        database.execute("CHECKPOINT")
        return (size() - empty) // matches


async def time_moves(port, tally):
    room, players = await seat_people(port, 2, mode="online")
    with suppress(TimeoutError):
        await asyncio.wait_for(play_duels(room, players, tally, pause=0, rest=False), 1)
    for player in players:
        await player.socket.close()
    return players[0]


async def time_lists(player, times):
    for _ in range(ROOMS_LISTED - 1):
        await player.call("POST", "/rooms", {"mode": "online"})
    for _ in range(30):
        start = time.perf_counter()
        await player.call("GET", "/rooms")
        times.append(time.perf_counter() - start)


async def measure(nodes):
    moves, lists = {size: Tally() for size in nodes}, {size: [] for size in nodes}
    for _ in range(TURNS):
        for size, node in nodes.items():
            await time_lists(await time_moves(node.port, moves[size]), lists[size])
    return {
        size: {
            "move_ms": round(1000 * median(moves[size].delays), 2),
            "room_list_ms": round(1000 * median(lists[size]), 2),
        }
        for size in nodes
    }


def main(parser):
    parser.parse_args()
    nodes, stored = {}, {}
    with ExitStack() as stack:
        for size in SIZES:
            folder = stack.enter_context(tempfile.TemporaryDirectory())
            service = running_service(folder, DURAK_SWEEP_SECONDS="5")
            installation, nodes[size] = stack.enter_context(service)
            stored[size] = stock(installation, size)
        for size, times in uvloop.run(measure(nodes)).items():
            print(json.dumps({"matches": size, **times, "bytes_per_match": stored[size]}))
