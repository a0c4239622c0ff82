"""Simulated players for the benchmarks: as light as they can be, since they share the cores."""

import asyncio
import random
import re
import time
from dataclasses import dataclass, field
from datetime import datetime
from functools import partial
from ipaddress import ip_network
from itertools import cycle

import orjson
from websockets.asyncio.client import connect

from games.engine.cards import RANKS

# Each player has an address of their own, as the limit on new guests expects.
ADDRESSES = ip_network("127.1.0.0/16").hosts()
KEEP_ALIVE_SECONDS = 3  # less than the server waits


@dataclass
class Tally:
    """Seconds from sending a move to the opponent's socket having it, and bots' lateness."""

    delays: list = field(default_factory=list)
    matches: int = 0


class Player:
    prefix = "/api/v1"
    compression = None  # or "deflate"
    is_patient = False  # asks again if the server has closed a connection that seemed fresh
    refusals = 0  # of all players' calls

    def __init__(self, port):
        self.port = port
        self.address = str(next(ADDRESSES))
        self.token = ""
        self.view = None
        self.choose = random_move
        self._idle = []

    async def call(self, method, path, body=None, *, allowing=(), retries=10):
        """HTTP/1.1 by hand: a client library would cost more CPU than the server does."""
        content = orjson.dumps(body)
        request = (
            f"{method} {self.prefix}{path} HTTP/1.1\r\nHost: localhost\r\n"
            f"Authorization: Bearer {self.token}\r\nContent-Length: {len(content)}\r\n\r\n"
        )
        reader, writer = await self._connection()
        writer.write(request.encode() + content)
        try:
            head = await reader.readuntil(b"\r\n\r\n")
        except (asyncio.IncompleteReadError, ConnectionResetError):
            if not (self.is_patient and retries):
                raise
            return await self.call(method, path, body, allowing=allowing, retries=retries - 1)
        if head.startswith(b"HTTP/1.1 503"):  # an app would wait and try again
            assert retries, head
            Player.refusals += 1
            writer.close()
            await asyncio.sleep(2)
            return await self.call(method, path, body, allowing=allowing, retries=retries - 1)
        length = re.search(rb"content-length: (\d+)", head)
        answer = orjson.loads(await reader.readexactly(int(length[1]) if length else 0) or "null")
        self._idle.append((reader, writer, time.monotonic()))
        assert head.startswith(b"HTTP/1.1 20") or answer["code"] in allowing, (head, answer)
        return answer

    async def _connection(self):
        while self._idle:
            reader, writer, since = self._idle.pop()
            if time.monotonic() - since < KEEP_ALIVE_SECONDS:
                return reader, writer
            writer.close()
        return await asyncio.open_connection("127.0.0.1", self.port, local_addr=(self.address, 0))

    async def sign_in(self):
        session = await self.call("POST", "/guests", {})
        self.token, self.id = session["token"], session["player"]["id"]
        return self

    async def listen(self, room, **resume):
        url = f"ws://127.0.0.1:{self.port}/ws/v1/rooms/{room['id']}?compress=true"
        self.socket = await connect(
            url, proxy=None, compression=self.compression, ping_interval=None, open_timeout=60
        )
        hello = {"type": "hello", "token": self.token, **resume}
        await self.socket.send(orjson.dumps(hello), text=True)
        return orjson.loads(await self.socket.recv())

    async def open_inbox(self):
        socket = await connect(
            f"ws://127.0.0.1:{self.port}/ws/v1/me", proxy=None, compression=None, open_timeout=60
        )
        await socket.send(orjson.dumps({"type": "hello", "token": self.token}), text=True)
        return socket

    async def next_update(self):
        while True:
            frame = orjson.loads(await self.socket.recv(decode=False))
            assert frame["problem"] is None, frame["problem"]
            if frame["events"]:
                self.view = frame["match"]
                return frame

    async def ready(self, room):
        body = {"commitment": room["next_commitment"], "entropy": random.randbytes(16).hex()}
        return await self.call("POST", f"/rooms/{room['id']}/ready", body)

    async def move(self, *, rest=False):
        move = self.choose(self.view)
        if rest:
            await self.call("POST", f"/matches/{self.view['id']}/moves", move)
        else:
            frame = {"type": "move", "id": "m", "match_id": self.view["id"], "move": move}
            await self.socket.send(orjson.dumps(frame), text=True)


def random_move(view):
    return _one_card(view, random.choice)


def cheapest_move(view):
    trump = view["hand"]["trump"]
    return _one_card(view, partial(min, key=lambda card: (card[-1] == trump, RANKS.index(card[0]))))


def _one_card(view, pick):
    """With no card to play, `done` or `take`."""
    legal, after = view["legal"], view["seq"]
    if legal["beat"]:
        target, cards = legal["beat"][0].values()
        return {"after": after, "type": "beat", "cards": [pick(cards)], "target": target}
    if legal["attack"]:
        return {"after": after, "type": "attack", "cards": [pick(legal["attack"])]}
    return {"after": after, "type": "take" if legal["take"] else "done"}


async def seat_people(ports, people, **plan):
    """At one node's port, or taking several in turn."""
    ports = cycle([ports] if isinstance(ports, int) else ports)
    players = [await Player(next(ports)).sign_in() for _ in range(people)]
    room = await players[0].call("POST", "/rooms", plan)
    for player in players[1:]:
        await player.call("POST", f"/invites/{room['invite']['code']}/join")
    for player in players:
        await player.listen(room)
    return room, players


async def think(seconds):
    if seconds:
        await asyncio.sleep(seconds * (0.5 + random.random()))


async def play_duels(room, players, tally, *, pause, rest):
    """Two people play match after match. Starting each is part of the load."""
    while True:
        for player in players:
            room = await player.ready(room)
        for player in players:
            await player.next_update()
        while (turn := players[0].view["hand"]["turn"]) is not None:
            await think(pause)
            mover, opponent = players[turn], players[1 - turn]
            sent = time.perf_counter()
            posting = asyncio.create_task(mover.move(rest=True)) if rest else await mover.move()
            await opponent.next_update()
            tally.delays.append(time.perf_counter() - sent)
            await mover.next_update()
            if posting:
                await posting
        tally.matches += 1


async def play_a_bot(room, player, tally, *, pause, bot_delay):
    """A bot is late by the time from its due time until its move is on the socket."""
    while True:
        room = await player.ready(room)
        frame = await player.next_update()
        while (turn := player.view["hand"]["turn"]) is not None:
            if turn == player.view["you"]:
                await think(pause)
                await player.move()
            due = datetime.fromisoformat(frame["events"][-1]["at"]).timestamp() + bot_delay
            frame = await player.next_update()
            if frame["events"][0]["by"].startswith("bot"):
                tally.delays.append(time.time() - due)
        tally.matches += 1


async def play_hand(player, think_seconds):
    """Each move is chosen from the view that first asked for it, so some come too late."""
    views = asyncio.Queue()

    async def listen():
        async for text in player.socket:
            if (frame := orjson.loads(text))["match"] or frame["reply_to"]:
                views.put_nowait(frame)

    listening, view, answered = asyncio.create_task(listen()), None, True
    while view is None or view["status"] == "playing":
        frame = await views.get()
        view, answered = frame["match"] or view, answered or frame["reply_to"]
        if views.empty() and answered and view["hand"]["turn"] == view["you"]:
            move = {"type": "move", "id": "m", "match_id": view["id"], "move": random_move(view)}
            await asyncio.sleep(think_seconds)
            await player.socket.send(orjson.dumps(move), text=True)
            answered = False
    listening.cancel()
    return view["seq"]
