"""From `PUT /me/ticket` until the inbox shows a room, in an arena that has run for an hour.

The players play real matches, and both ask for another as soon as theirs ends.
"""

import asyncio
import random
import time
from datetime import UTC, datetime, timedelta

from benchmarks.arena import field
from benchmarks.support.entrants import Entrant, Manner, Operator
from benchmarks.support.timing import percentile_ms

# Matches are cut short, to give many waits for few moves.
MANNER = Manner(thinking=0.6, resigns=1, gives_up_within=60)
ARRIVING_SECONDS = 10


async def measure(options, cluster, database):
    operator = Operator(cluster.ports, cluster.installation)
    tournament = await operator.schedule(datetime.now(UTC) - timedelta(minutes=65), minutes=120)
    field.add_players(database, options.players)
    field.add_past(database, tournament)
    entrants = [
        field.sign_in_as(number + 1, Entrant(cluster.ports, tournament, MANNER))
        for number in range(options.players)
    ]
    await cluster.settle()

    async def play(entrant, delay):
        await asyncio.sleep(delay)
        await entrant.play_through()

    async with asyncio.TaskGroup() as group:
        tasks = []
        for two in zip(entrants[::2], entrants[1::2], strict=True):
            delay = random.uniform(0, ARRIVING_SECONDS)
            tasks += [group.create_task(play(each, delay)) for each in two]
        cores = await cluster.busy_cores(options.seconds)
        now = time.perf_counter()
        waits = [wait for each in entrants for wait in each.waits]
        # One that the end cuts short may be the longest.
        cut_short = [now - each.waiting_since for each in entrants if each.waiting_since]
        for task in tasks:
            task.cancel()
    return {
        "players": options.players,
        "waits": len(waits),
        "p50_ms": round(percentile_ms(waits, 0.5)),
        "p99_ms": round(percentile_ms(waits, 0.99)),
        "slowest_ms": round(1000 * max(waits + cut_short)),
        "cores": round(cores["all"], 2),
    }
