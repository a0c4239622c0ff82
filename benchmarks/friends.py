"""How soon a ticket reaches an inbox, among people with many friends who come and go.

Every second, one person closes their inbox and another opens theirs again. Run it under
.ci/with-services.
"""

import asyncio
import json
import random
import time

import orjson
import uvloop

from benchmarks.support.cluster import add_options, running_cluster
from benchmarks.support.players import Player, think
from benchmarks.support.timing import percentile_ms


class Listener(Player):
    async def connect(self):
        self.inbox, self.has_ticket = await self.open_inbox(), asyncio.Event()
        self._reading = asyncio.create_task(self._read(self.inbox))

    async def _read(self, inbox):
        async for text in inbox:
            if '"ticket":null' not in text and orjson.loads(text)["ticket"]:
                self.has_ticket.set()


async def come_and_go(people):
    while True:
        await (person := random.choice(people)).inbox.close()
        await asyncio.sleep(1)
        await person.connect()


async def take_tickets(people, delays):
    for person in people:
        start = time.perf_counter()
        await person.call("PUT", "/me/ticket", {"queue": "duel"})
        try:
            await person.has_ticket.wait()
        finally:  # one that the end of the run cuts short counts too
            delays.append(time.perf_counter() - start)
        await person.call("DELETE", "/me/ticket")
        await think(0.3)


async def run(options, cluster):
    people = [await Listener(cluster.ports[0]).sign_in() for _ in range(options.people)]
    cluster.make_friends(people, options.friends)
    for person in people:
        await person.connect()
    await asyncio.sleep(10)
    delays = []
    async with asyncio.TaskGroup() as group:
        doings = come_and_go(people[::2]), take_tickets(people[1::2], delays)
        tasks = list(map(group.create_task, doings))
        cores = await cluster.busy_cores(options.seconds)
        for task in tasks:
            task.cancel()
    return {
        "p50_ms": percentile_ms(delays, 0.5),
        "slowest_ms": round(1000 * max(delays)),
        "tickets": len(delays),
        "cores": round(cores["all"], 3),
    }


def main(parser):
    parser.add_argument("--people", type=int, default=400)
    parser.add_argument("--friends", type=int, default=200, help="that each has")
    parser.add_argument("--seconds", type=float, default=20)
    add_options(parser)
    options = parser.parse_args()
    with running_cluster(options, nodes=1) as cluster:
        print(json.dumps(uvloop.run(run(options, cluster))))
