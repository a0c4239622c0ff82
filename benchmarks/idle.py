"""The busy cores of all parts while people keep sockets open, and do nothing.

Each has their inbox open, and a seat in a private duel with no clock. Run it under
.ci/with-services.
"""

import asyncio
import json
import random

import uvloop

from benchmarks.support.cluster import add_options, running_cluster
from benchmarks.support.players import seat_people

AT_ONCE, PING_SECONDS = 4, 10


async def sit_down(port, tables):
    sockets = []
    for _ in range(tables):
        room, players = await seat_people(port, 2, mode="online")
        for player in players:
            await player.ready(room)
            sockets += [player.socket, await player.open_inbox()]
    return sockets


async def ping(socket):
    await asyncio.sleep(random.uniform(0, PING_SECONDS))
    while True:
        await socket.send('{"type": "ping"}')
        await socket.recv()
        await asyncio.sleep(PING_SECONDS)


async def run(options, cluster):
    groups = [sit_down(cluster.ports[0], options.tables // AT_ONCE) for _ in range(AT_ONCE)]
    sockets = [socket for group in await asyncio.gather(*groups) for socket in group]
    pinging = [asyncio.create_task(ping(socket)) for socket in sockets if options.pings]
    await asyncio.sleep(10)
    cores = await cluster.busy_cores(options.seconds)
    for task in pinging:
        task.cancel()
    return {
        "cores": {name: round(busy, 4) for name, busy in cores.items()},
        "open_sockets": sum(socket.close_code is None for socket in sockets),
    }


def main(parser):
    parser.add_argument("--tables", type=int, default=1000)
    parser.add_argument("--seconds", type=float, default=30)
    parser.add_argument(
        "--pings", action="store_true", help="as the libraries send when all is quiet"
    )
    add_options(parser)
    options = parser.parse_args()
    with running_cluster(options, nodes=1) as cluster:
        print(json.dumps(uvloop.run(run(options, cluster))))
