"""Players of known strength arrive, queue for duels, play and sometimes quit, over the API.

First a rush, in which everybody queues again as soon as they can; then a trickle of single
arrivals. It exits with 1 unless the ratings put the four levels in order.
"""

import asyncio
import json
import random
import tempfile
import time
from collections import Counter
from contextlib import suppress
from statistics import mean, stdev

import orjson
import uvloop

from ai.levels import LEVELS, choose
from ai.warm import warm_up
from benchmarks.support.players import Player
from games.engine.legal import Answer, Legal
from games.engine.moves import Effect, Move
from games.engine.rules import Rules
from games.engine.state import Bout
from games.engine.view import Seen, View
from tests.support.processes import running_service

QUITS, DECLINES = 0.03, 0.02  # of the rooms offered


class Stranger(Player):
    def __init__(self, port, level):
        super().__init__(port)
        self.level = level

    async def visit(self, log):
        """Queue, and play one match unless something comes between."""
        start = time.perf_counter()
        async with await self.open_inbox() as inbox:
            answer = await self.call(
                "PUT", "/me/ticket", {"queue": "duel"}, allowing={"cooling_down"}
            )
            if "retry_after" in answer:
                log.happenings["cooled down"] += 1
                return await asyncio.sleep(answer["retry_after"])
            try:
                room = await self.find_room(inbox, log)
            except asyncio.CancelledError:
                log.happenings["still waiting at the end"] += 1
                await self.call("DELETE", "/me/ticket")
                raise
        if room:
            ratings = [seat["rating"] for seat in room["seats"]]
            log.waits.append(self.offered_at - start)
            log.gaps.append(max(ratings) - min(ratings))
            await asyncio.shield(log.keep(self.play(room, log)))
        return None

    async def find_room(self, inbox, log):
        offered = None
        async for text in inbox:
            ticket = orjson.loads(text)["ticket"]
            if offered and not ticket:
                room = await self.call("GET", f"/rooms/{offered}")
                return room if room["match_id"] else None
            if ticket and ticket["room_id"] not in (None, offered):
                offered, self.offered_at = ticket["room_id"], time.perf_counter()
                if random.random() < DECLINES:
                    log.happenings["declined"] += 1
                    return await self.call("DELETE", "/me/ticket")
                room = await self.call("GET", f"/rooms/{offered}")
                body = {
                    "commitment": room["next_commitment"],
                    "entropy": random.randbytes(16).hex(),
                }
                await self.call("POST", f"/rooms/{offered}/ready", body, allowing={"room_closed"})
        return None

    async def play(self, room, log):
        snapshot = await self.listen(room, match_id=room["match_id"], after=0)
        quits_at = random.randrange(40) if random.random() < QUITS else None
        frame, view, history, sent = snapshot, None, [], 0
        while (view := frame["match"] or view)["status"] == "playing":
            history += map(as_seen, frame["events"])
            if quits_at is not None and view["seq"] > quits_at:
                log.happenings["quit"] += 1
                break
            if view["hand"]["turn"] == view["you"] and view["seq"] > sent:
                sent, move = (
                    view["seq"],
                    choose(self.level, as_view(view, history), history, view["seq"]),
                )
                body = {
                    "after": sent,
                    "type": move.type,
                    "cards": move.cards,
                    "target": move.target,
                }
                await self.socket.send(
                    orjson.dumps({"type": "move", "match_id": view["id"], "move": body}), text=True
                )
            frame = orjson.loads(await self.socket.recv())
            assert frame["problem"] is None or frame["problem"]["code"] in (
                "stale",
                "match_over",
            ), frame
        await self.socket.close()
        await self.call("DELETE", f"/rooms/{room['id']}/seats/{view['you']}")


def as_seen(event):
    move = Move(event["type"], event["seat"], tuple(event["cards"]), event["target"])
    effects = (
        Effect(e["type"], e["seat"], e["count"], tuple(e["cards"])) for e in event["effects"]
    )
    return Seen(move, tuple(effects))


def as_view(view, history):
    """A duel's view as the bots take it, from no more than the API tells any player."""
    hand, offer, seats = view["hand"], view["legal"], view["seats"]
    roles = (hand[name] for name in ("phase", "turn", "opener", "attacker", "defender", "limit"))
    table = (tuple(pair[side] for pair in hand["table"]) for side in ("attack", "defence"))
    answers = tuple(Answer(each["target"], tuple(each["cards"])) for each in offer["beat"])
    beaten = (e.cards for seen in history for e in seen.effects if e.type == "discarded")
    return View(
        rules=Rules(**view["rules"]),
        seat=view["you"],
        cards=tuple(view["cards"]),
        legal=Legal(
            tuple(offer["attack"]), offer["attack_max"], answers, (), offer["take"], offer["done"]
        ),
        number=hand["number"],
        dealer=hand["dealer"],
        trump_card=hand["trump_card"],
        talon=hand["talon"],
        bout=Bout(*roles, *table),
        active=(0, 1),
        counts=tuple(seat["count"] for seat in seats),
        known=tuple(tuple(seat["known"]) for seat in seats),
        discards=frozenset().union(*beaten),
        stalled_bouts=0,
        bouts_played=0,
    )


class Log:
    def __init__(self):
        self.waits, self.gaps, self.happenings, self.games = [], [], Counter(), []

    def keep(self, game):
        """A match that has begun is finished, even when its phase is over."""
        self.games.append(task := asyncio.create_task(game))
        return task

    def summary(self):
        def spread(values):
            return [
                round(sorted(values)[int(len(values) * share)], 1) for share in (0.5, 0.9, 0.99)
            ]

        shown = {"wait_s_p50_p90_p99": spread(self.waits), "gap_p50_p90_p99": spread(self.gaps)}
        return {"matches": len(self.gaps) // 2, **shown, **self.happenings}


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
