"""Players of known strength arrive, queue for duels, play and sometimes quit, over the API.

First a rush, in which everybody queues again as soon as they can; then a trickle of single
arrivals. It exits with 1 unless the ratings put the four levels in order.
"""

import asyncio
import json
import random
import tempfile
from contextlib import suppress
from statistics import mean, stdev

import uvloop

from ai.levels import LEVELS
from ai.warm import warm_up
from benchmarks.support.visitors import Log, Stranger
from tests.support.processes import running_service


async def rush(people, log):
    async def again_and_again(person):
        while True:
            await person.visit(log)

    async with asyncio.TaskGroup() as group:
        for person in people:
            group.create_task(again_and_again(person))


async def trickle(people, log, every):
    idle = list(people)

    async def once(person):
        await person.visit(log)
        idle.append(person)

    async with asyncio.TaskGroup() as group:
        while True:
            group.create_task(once(idle.pop(random.randrange(len(idle)))))
            await asyncio.sleep(random.expovariate(1 / every))


async def run(port, options):
    people = [await Stranger(port, level).sign_in() for level in LEVELS * options.each]
    phases = {
        "rush": lambda log: rush(people, log),
        "trickle": lambda log: trickle(people, log, options.every),
    }
    for name, phase in phases.items():
        log = Log()
        with suppress(TimeoutError):
            await asyncio.wait_for(phase(log), options.seconds)
        await asyncio.wait_for(asyncio.gather(*log.games), 120)
        print(json.dumps({"phase": name, **log.summary()}), flush=True)
        for person in people:  # who may have been dealt in just as they gave up waiting
            for room in (await person.call("GET", "/rooms"))["results"]:
                path = f"/rooms/{room['id']}/seats/{room['your_seats'][0]}"
                await person.call("DELETE", path, allowing={"room_closed"})

    ratings = {level: [] for level in LEVELS}
    for person in people:
        player_id = (await person.call("GET", "/me"))["id"]
        profile = await person.call("GET", f"/players/{player_id}")
        ratings[person.level] += [each["rating"] for each in profile["ratings"]]
    shown = {
        level: [round(mean(values)), round(stdev(values))] for level, values in ratings.items()
    }
    print(json.dumps({"rating_mean_and_spread": shown}))
    return list(shown.values()) == sorted(shown.values())


def main(parser):
    parser.add_argument("--each", type=int, default=15, help="players of each level")
    parser.add_argument("--seconds", type=float, default=180, help="of each phase")
    parser.add_argument("--every", type=float, default=4, help="mean seconds between arrivals")
    options = parser.parse_args()
    warm_up()
    with (
        tempfile.TemporaryDirectory() as folder,
        running_service(folder, DURAK_SWEEP_SECONDS="5") as (_, node),
    ):
        return 0 if uvloop.run(run(node.port, options)) else 1
