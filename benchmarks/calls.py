"""The web node's CPU time for one call of each common kind, in ms."""

import asyncio
import json
import tempfile
import time

import psutil
import uvloop

from benchmarks.support.players import Player, seat_people
from benchmarks.support.timing import settle
from tests.support.processes import running_service

CALLS = 300


async def cost(web, calls):
    """Less what the node uses in as long with nothing to do."""

    def used():
        return time.clock_gettime(~web.pid << 3 | 2)  # Linux's clock for another process's CPU

    for call in calls[:20]:
        await call()
    before, start = used(), time.perf_counter()
    for call in calls[20:]:
        await call()
    await asyncio.sleep(0.1)
    busy, elapsed, before = used() - before, time.perf_counter() - start, used()
    await asyncio.sleep(1)
    return round(1000 * (busy - (used() - before) * elapsed) / len(calls[20:]), 2)


async def started_duel(port):
    room, players = await seat_people(port, 2, mode="online")
    for player in players:
        room = await player.ready(room)
    return room, players[0]


async def get_match(port):
    room, player = await started_duel(port)
    return [lambda: player.call("GET", f"/matches/{room['match_id']}")] * CALLS


async def get_room(port):
    room, player = await started_duel(port)
    return [lambda: player.call("GET", f"/rooms/{room['id']}")] * CALLS


async def list_ten_rooms(port):
    player = await Player(port).sign_in()
    for _ in range(10):
        await player.ready(await player.call("POST", "/rooms", {"mode": "same_device"}))
    return [lambda: player.call("GET", "/rooms")] * CALLS


async def make_room(port):
    players = [await Player(port).sign_in() for _ in range(CALLS // 10)]
    return [
        lambda each=each: each.call("POST", "/rooms", {"mode": "online"}) for each in players
    ] * 10


async def start_match(port):
    """The last `ready` of a duel, with the deal sent to both sockets."""

    async def start(room, players):
        await players[1].ready(room)
        for player in players:
            await player.next_update()

    tables = [await seat_people(port, 2, mode="online") for _ in range(CALLS // 2)]
    for room, players in tables:
        await players[0].ready(room)
    return [lambda table=table: start(*table) for table in tables]


async def hello(port):
    """A connection and its snapshot, for a duel in play whose other socket is open."""
    tables = [await started_duel(port) for _ in range(CALLS // 2)]
    for _, player in tables:
        await player.socket.close()
    await asyncio.sleep(1)
    return [lambda room=room, player=player: player.listen(room) for room, player in tables]


KINDS = (get_match, get_room, list_ten_rooms, make_room, start_match, hello)


async def run(node, names):
    web = psutil.Process(node.child.pid)
    await settle(web)
    kinds = [kind for kind in KINDS if kind.__name__ in names]
    return {kind.__name__: await cost(web, await kind(node.port)) for kind in kinds}


def main(parser):
    known = [kind.__name__ for kind in KINDS]
    parser.add_argument("--only", nargs="+", choices=known, default=known)
    names = parser.parse_args().only
    with (
        tempfile.TemporaryDirectory() as folder,
        running_service(folder, DURAK_SWEEP_SECONDS="5", DURAK_RATE_LIMITS="on") as (_, node),
    ):
        print(json.dumps(uvloop.run(run(node, names))))
