"""A simulated player who queues for quick matches, and plays them as a bot of some level would."""

import asyncio
import random
import time
from collections import Counter

import orjson

from ai.levels import choose
from benchmarks.support.players import Player
from games.engine.legal import Answer, Legal
from games.engine.moves import Effect, Move
from games.engine.rules import Rules
from games.engine.state import Bout
from games.engine.view import Seen, View


class Stranger(Player):
    quits, declines = 0.03, 0.02  # of the rooms offered
    is_patient = True

    def __init__(self, port, level, queue="duel"):
        super().__init__(port)
        self.level, self.queue = level, queue

    async def decide(self, view, history):
        return choose(self.level, view, history, self.view["seq"])

    async def visit(self, log, patience=None):
        """Queue, and play one match unless something comes between. Returns its room."""
        if room := await self.wait_for_room(log, patience):
            await asyncio.shield(log.keep(self.play(room, log)))
        return room

    async def wait_for_room(self, log, patience=None):
        """Raises `TimeoutError` after `patience` seconds."""
        start, ticket = time.perf_counter(), {"queue": self.queue}
        async with await self.open_inbox() as inbox:
            answer = await self.call("PUT", "/me/ticket", ticket, allowing={"cooling_down"})
            if "retry_after" in answer:
                log.happenings["cooled down"] += 1
                return await asyncio.sleep(answer["retry_after"])
            try:
                room = await asyncio.wait_for(self.find_room(inbox, log), patience)
            except (asyncio.CancelledError, TimeoutError):
                log.happenings["still waiting at the end"] += 1
                await self.call("DELETE", "/me/ticket")
                raise
        if room:
            ratings = [seat["rating"] for seat in room["seats"]]
            log.waits.append(self.offered_at - start)
            log.gaps.append(max(ratings) - min(ratings))
        return room

    async def find_room(self, inbox, log):
        offered = None
        async for text in inbox:
            ticket = orjson.loads(text)["ticket"]
            if offered and not ticket:
                room = await self.call("GET", f"/rooms/{offered}")
                return room if room["match_id"] else None
            if ticket and ticket["room_id"] not in (None, offered):
                offered, self.offered_at = ticket["room_id"], time.perf_counter()
                if random.random() < self.declines:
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
        frame = await self.listen(room, match_id=room["match_id"], after=0)
        quits_at = random.randrange(40) if random.random() < self.quits else None
        history, sent, is_duel = [], 0, len(room["seats"]) == 2
        while (view := frame["match"] or self.view)["status"] == "playing":
            self.view = view
            history += map(as_seen, frame["events"])
            if quits_at is not None and view["seq"] > quits_at:
                log.happenings["quit"] += 1
                break
            if view["hand"]["turn"] == view["you"] and view["seq"] > sent:
                sent, move = view["seq"], await self.decide(as_view(view, history), history)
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
            if frame["problem"] and frame["problem"]["code"] == "unavailable":
                sent = 0  # so it is sent again
            elif frame["problem"] and is_duel:  # among more, any move can come too late
                assert frame["problem"]["code"] in ("stale", "match_over"), frame
        await self.socket.close()
        await self.call("DELETE", f"/rooms/{room['id']}/seats/{view['you']}")


def as_seen(event):
    move = Move(event["type"], event["seat"], tuple(event["cards"]), event["target"])
    effects = (
        Effect(e["type"], e["seat"], e["count"], tuple(e["cards"])) for e in event["effects"]
    )
    return Seen(move, tuple(effects))


def as_view(view, history):
    """A view as the bots take it, from no more than the API tells any player. Not for teams."""
    hand, offer, seats = view["hand"], view["legal"], view["seats"]
    roles = (hand[name] for name in ("phase", "turn", "opener", "attacker", "defender", "limit"))
    table = (tuple(pair[side] for pair in hand["table"]) for side in ("attack", "defence"))
    answers = tuple(Answer(each["target"], tuple(each["cards"])) for each in offer["beat"])
    effects = [effect for seen in history for effect in seen.effects]
    return View(
        rules=Rules(**view["rules"]),
        seat=view["you"],
        cards=tuple(view["cards"]),
        legal=Legal(
            attack=tuple(offer["attack"]),
            attack_max=offer["attack_max"],
            beat=answers,
            transfer=tuple(offer["transfer"]),
            take=offer["take"],
            done=offer["done"],
        ),
        number=hand["number"],
        dealer=hand["dealer"],
        trump_card=hand["trump_card"],
        talon=hand["talon"],
        bout=Bout(*roles, *table),
        active=tuple(seat["seat"] for seat in seats if not seat["out"]),
        counts=tuple(seat["count"] for seat in seats),
        known=tuple(tuple(seat["known"]) for seat in seats),
        discards=frozenset().union(*(e.cards for e in effects if e.type == "discarded")),
        stalled_bouts=0,
        bouts_played=sum(effect.type in ("discarded", "picked_up") for effect in effects),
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
