"""A crowd that does all that real apps do at once, on two nodes behind a pooler.

It prints the cores that each part would need for 1,000 such people. Run it under .ci/with-services.
"""

import asyncio
import gc
import json
import random
import secrets
import tempfile
import time
from collections import Counter
from itertools import cycle

import orjson
import psutil
import uvloop

from benchmarks.support.players import Player, random_move, think
from benchmarks.support.timing import cpu_seconds, machine_seconds, percentile_ms, settle
from tests.support.pooler import put_a_pooler_before
from tests.support.processes import Installation, postgresql_database

THINK_SECONDS, BROWSE_SECONDS, SIGN_IN_SECONDS = 3, 5, 20
LISTS = ("/tables", "/rooms", "/queues", "/leaderboards/duel", "/matches", "/me/friends")
CREDENTIALS = {"password": "a rather long password"}

delays, done = [], Counter()


class App(Player):
    """It keeps its own socket open, and asks for compression, as the client libraries do."""

    compression = "deflate"

    async def launch(self):
        await self.sign_in()
        self.inbox, self.news = await self.open_inbox(), asyncio.Queue()
        self._reading = asyncio.create_task(self._read_inbox())
        return self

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
        done["matches played"] += 1

    async def _move_in_a_while(self):
        move = {"type": "move", "id": "m", "match_id": self.view["id"]}
        move["move"] = random_move(self.view)
        await think(THINK_SECONDS)
        self.sent = time.perf_counter()
        await self.socket.send(orjson.dumps(move), text=True)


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


async def live(habit, port, within):
    await asyncio.sleep(random.uniform(0, within))
    app = await App(port).launch()
    while True:
        await habit(app)


def cpu_of(parts):
    used = {name: sum(map(cpu_seconds, processes)) for name, processes in parts.items()}
    others = sum(used.values()) + cpu_seconds(psutil.Process())
    return used | {"postgresql_and_kernel": machine_seconds() - others}


async def run(options, parts, ports):
    for process in parts["web"] + parts["workers"]:
        await settle(process)
    habits = [habit for habit, share in MIX.items() for _ in range(share * options.people // 100)]
    gc.disable()
    async with asyncio.TaskGroup() as group:
        lives = [
            group.create_task(live(habit, port, options.warm_up))
            for habit, port in zip(habits, cycle(ports))
        ]
        await asyncio.sleep(options.warm_up + 5)
        delays.clear()
        done.clear()
        before = cpu_of(parts)
        psutil.cpu_times_percent()
        await asyncio.sleep(options.seconds)
        after, stolen = cpu_of(parts), psutil.cpu_times_percent().steal
        for life in lives:
            life.cancel()
    scale = 1000 / len(habits) / options.seconds
    return {
        "cores_per_1000": {name: round((after[name] - before[name]) * scale, 3) for name in after},
        "moves_per_s": round(len(delays) / options.seconds),
        "p50_ms": percentile_ms(delays, 0.5),
        "p99_ms": percentile_ms(delays, 0.99),
        **done,
        "refusals": Player.refusals,
        "stolen_percent": stolen,
        "web_mb": [round(process.memory_info().rss / 1e6) for process in parts["web"]],
    }


def start_parts(installation, url):
    installation.run("migrate", DATABASE_URL=url)
    parts = {"pooler": [put_a_pooler_before(installation, url, sessions=12)]}
    for use in ("tasks", "limits", "updates"):
        parts[f"redis_{use}"] = [installation.start_redis()]
        if use != "updates":
            installation.env[f"DURAK_{use.upper()}_REDIS_URL"] = installation.env["REDIS_URL"]
    parts["workers"] = [installation.start("worker"), installation.start("beat")]
    parts["web"] = nodes = [installation.serve() for _ in range(2)]
    processes = {name: [part.processes()[0] for part in each] for name, each in parts.items()}
    return processes, [node.port for node in nodes]


def main(parser):
    parser.add_argument("--people", type=int, default=300)
    parser.add_argument("--warm-up", type=float, default=90, help="people arrive over this long")
    parser.add_argument("--seconds", type=float, default=150)
    options = parser.parse_args()
    settings = {
        "DURAK_BOT_DELAY_MS": "600",
        "DURAK_SWEEP_SECONDS": "5",
        "DURAK_RATE_LIMITS": "on",
        "DURAK_PREPARED_STATEMENTS": "off",
    }
    with (
        tempfile.TemporaryDirectory() as folder,
        postgresql_database() as url,
        Installation(folder, **settings) as installation,
    ):
        parts, ports = start_parts(installation, url)
        print(json.dumps(uvloop.run(run(options, parts, ports))))
