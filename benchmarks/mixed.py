"""A crowd that does all that real apps do at once, on two nodes behind a pooler.

It prints the cores that each part would need for 1,000 such people. Run it under .ci/with-services.
"""

import asyncio
import gc
import json
import random
import secrets
import time
from collections import Counter
from itertools import cycle

import orjson
import psutil
import uvloop

from benchmarks.support.cluster import add_options, running_cluster
from benchmarks.support.players import Player, random_move, think
from benchmarks.support.timing import percentile_ms

THINK_SECONDS, BROWSE_SECONDS, SIGN_IN_SECONDS = 3, 5, 20
MOVES_A_SEAT = 40  # in a usual match
LISTS = ("/tables", "/rooms", "/queues", "/leaderboards/duel", "/matches", "/me/friends")
CREDENTIALS = {"password": "a rather long password"}

delays, done, warmed_up = [], Counter(), asyncio.Event()


class App(Player):
    """It keeps its own socket open, and asks for compression, as the client libraries do."""

    compression = "deflate"

    async def launch(self):
        self.inbox, self.news = await self.open_inbox(), asyncio.Queue()
        self._reading = asyncio.create_task(self._read_inbox())

    async def _read_inbox(self):
        async for text in self.inbox:
            self.news.put_nowait(orjson.loads(text)["ticket"])

    async def play(self, room):
        """One match. A delay runs from sending a move until its answer."""
        snapshot = await self.listen(room)
        await self.ready(snapshot["room"])
        view, moving, self.sent = None, None, None
        async for text in self.socket:
            frame = orjson.loads(text)
            self.view = view = frame["match"] or view
            if frame["reply_to"]:
                delays.append(time.perf_counter() - self.sent)
                moving = None
            if view and view["status"] != "playing":
                break
            if view and not moving and view["hand"]["turn"] == view["you"]:
                moving = asyncio.create_task(self._move_in_a_while())
        if moving:
            moving.cancel()
        await self.socket.close()
        path = f"/rooms/{room['id']}/seats/{snapshot['room']['your_seats'][0]}"
        await self.call("DELETE", path, allowing={"room_closed"})
        done.update({"matches played": 1, "moves in them": view["seq"]})

    async def _move_in_a_while(self):
        move = {"type": "move", "id": "m", "match_id": self.view["id"]}
        move["move"] = random_move(self.view)
        if not _is_hurrying(self.view):
            await think(THINK_SECONDS)
        self.sent = time.perf_counter()
        await self.socket.send(orjson.dumps(move), text=True)


def _is_hurrying(view):
    """Early matches jump to a random stage, so that the crowd is soon as it would be in an hour."""
    stage = int(view["id"][:4], 16) % (MOVES_A_SEAT * len(view["seats"]))
    return not warmed_up.is_set() and view["seq"] < stage


async def queue_for(queue, app):
    while not app.news.empty():
        app.news.get_nowait()
    await app.call("PUT", "/me/ticket", {"queue": queue})
    while not ((ticket := await app.news.get()) and ticket["room_id"]):
        pass
    await app.play({"id": ticket["room_id"]})


async def duel(app):
    await queue_for("duel", app)


async def table_of_four(app):
    await queue_for("four", app)


async def against_a_bot(app):
    level = random.choice(["easy", "standard", "standard", "expert", "master"])
    await app.play(await app.call("POST", "/rooms", {"mode": "computer", "bots": [level]}))


async def watch(app):
    if not (tables := (await app.call("GET", "/tables?in_play=true"))["results"]):
        return await think(BROWSE_SECONDS)
    frame = await app.listen(random.choice(tables), watch=True)
    if frame["match"] and frame["match"]["status"] == "playing":
        async for text in app.socket:
            if (view := orjson.loads(text)["match"]) and view["status"] != "playing":
                break
    return await app.socket.close()


async def browse(app):
    await think(BROWSE_SECONDS)
    await app.call("GET", random.choice(LISTS))
    done["lists"] += 1


async def sign_up_and_in(app):
    await think(SIGN_IN_SECONDS)
    newcomer = await Player(app.port).sign_in()
    credentials = CREDENTIALS | {"username": f"u{secrets.token_hex(8)}"}
    await newcomer.call("POST", "/me/credentials", credentials)
    await newcomer.call("POST", "/tokens", credentials)
    done["sign-ins"] += 1


# Of every 100 people.
MIX = {duel: 36, table_of_four: 24, against_a_bot: 24, watch: 5, browse: 10, sign_up_and_in: 1}


async def live(habit, app, within):
    await asyncio.sleep(random.uniform(0, within))
    await app.launch()
    while True:
        await habit(app)


async def run(options, cluster):
    habits = [habit for habit, share in MIX.items() for _ in range(share * options.people // 100)]
    apps = [await App(port).sign_in() for _, port in zip(habits, cycle(cluster.ports))]
    cluster.make_friends(random.sample(apps, len(apps)), options.friends)
    await cluster.settle()
    if options.no_hurry:
        warmed_up.set()
    gc.disable()
    async with asyncio.TaskGroup() as group:
        lives = [
            group.create_task(live(habit, app, options.warm_up))
            for habit, app in zip(habits, apps, strict=True)
        ]
        await asyncio.sleep(options.warm_up + 5)
        warmed_up.set()
        await asyncio.sleep(10)
        delays.clear()
        done.clear()
        psutil.cpu_times_percent()
        start = time.monotonic()
        cores, stolen = await cluster.busy_cores(options.seconds), psutil.cpu_times_percent().steal
        for life in lives:
            life.cancel()
    return {
        "cores_per_1000": {name: round(1000 * busy / len(apps), 3) for name, busy in cores.items()},
        "moves_per_s": round(len(delays) / (time.monotonic() - start)),
        "p50_ms": percentile_ms(delays, 0.5),
        "p99_ms": percentile_ms(delays, 0.99),
        **done,
        "refusals": Player.refusals,
        "stolen_percent": stolen,
        "web_mb": [round(process.memory_info().rss / 1e6) for process in cluster.parts["web"]],
    }


def main(parser):
    parser.add_argument("--people", type=int, default=300)
    parser.add_argument("--friends", type=int, default=10, help="that each has")
    parser.add_argument("--warm-up", type=float, default=15, help="people arrive over this long")
    parser.add_argument("--seconds", type=float, default=40)
    parser.add_argument("--no-pooler", action="store_true", help="so statements are prepared")
    parser.add_argument(
        "--no-hurry",
        action="store_true",
        help="for a crowd that nearly fills the machine; warm up for minutes",
    )
    add_options(parser)
    options = parser.parse_args()
    with running_cluster(options, nodes=2, is_pooled=not options.no_pooler) as cluster:
        print(json.dumps(uvloop.run(run(options, cluster))))
