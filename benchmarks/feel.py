"""How long a hand of four takes under each `throw_order`, when a person needs a second to act."""

import asyncio
import json
import statistics
import tempfile
import time

import uvloop

from benchmarks.support.players import play_hand, seat_people
from tests.support.processes import running_service

TABLES = {"four people": (4, "online"), "one person, three bots": (1, "computer")}


async def time_hand(port, people, mode, order, think_seconds):
    plan = {"mode": mode, "preset": "quick", "rules": {"throw_order": order}}
    room, players = await seat_people(port, people, **plan)
    for player in players:
        await player.ready(room)
    start = time.perf_counter()
    entries = await asyncio.gather(*(play_hand(player, think_seconds) for player in players))
    return time.perf_counter() - start, entries[0]


async def time_hands(port, table, order, options):
    hands = []
    for _ in range(options.hands):
        hands.append(asyncio.create_task(time_hand(port, *TABLES[table], order, options.think)))
        await asyncio.sleep(0.2)
    seconds, entries = zip(*await asyncio.gather(*hands), strict=True)
    return {
        "table": table,
        "throw_order": order,
        "seconds": round(statistics.mean(seconds), 1),
        "margin": round(1.96 * statistics.stdev(seconds) / len(seconds) ** 0.5, 1),
        "entries": round(statistics.mean(entries)),
    }


async def run(port, options):
    runs = (time_hands(port, t, order, options) for t in TABLES for order in ("in_turn", "open"))
    async with asyncio.timeout(900):
        for result in await asyncio.gather(*runs):
            print(json.dumps(result))


def main(parser):
    parser.add_argument("--hands", type=int, default=40, help="of each kind, all played at once")
    parser.add_argument("--think", type=float, default=1)
    options = parser.parse_args()
    settings = {"DURAK_BOT_DELAY_MS": "600", "DURAK_SWEEP_SECONDS": "5"}
    with tempfile.TemporaryDirectory() as folder, running_service(folder, **settings) as service:
        uvloop.run(run(service[1].port, options))
