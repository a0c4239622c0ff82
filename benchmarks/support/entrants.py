"""A simulated player of an arena of duels, and its operator's backend. Both outlast outages."""

import asyncio
import random
import time
from collections import Counter
from datetime import datetime
from itertools import cycle
from typing import NamedTuple

import orjson
from websockets.exceptions import ConnectionClosed, WebSocketException

from benchmarks.support.players import Player, cheapest_move, think

PATIENCE_SECONDS = 60  # with a silent socket
_SHOWN_WITHIN = 8  # seconds
_TRIES = 60
_BANNED = 4403
_NOT_NOW = {"match_in_play", "pass_required", "cooling_down"}
_NEVER = {"tournament_over", "banned"}
_GONE = {"room_closed", "not_found", "banned"}


class Caller(Player):
    """Asks the next node if one does not answer, so every call must be safe to repeat."""

    def __init__(self, ports):
        self._ports = cycle(random.sample(ports, len(ports)))
        super().__init__(next(self._ports))

    async def call(self, method, path, body=None, *, allowing=(), retries=_TRIES):
        for _ in range(_TRIES):
            try:
                return await super().call(method, path, body, allowing=allowing, retries=retries)
            except (OSError, asyncio.IncompleteReadError):
                await self.turn_to_next_node()
        raise AssertionError(f"No node answers {method} {path}.")

    async def turn_to_next_node(self):
        self.hang_up()
        self.port = next(self._ports)
        await think(0.5)

    def hang_up(self):
        while self._idle:
            self._idle.pop()[1].close()


class Operator(Caller):
    prefix = "/service/v1"

    def __init__(self, ports, installation):
        super().__init__(ports)
        self.token = installation.run("service_key", "create", "arena").stdout.split()[0]

    async def schedule(self, starts_at: datetime, minutes, **terms):
        """Returns its id."""
        terms |= {"title": {"en": "Arena"}, "queue": "duel", "minutes": minutes}
        return (await self.call("POST", "/tournaments", terms | {"starts_at": starts_at}))["id"]

    async def read_all(self, path):
        page = await self.call("GET", path)
        rows = page["results"]
        while cursor := page["next_cursor"]:
            page = await self.call("GET", f"{path}?cursor={cursor}")
            rows += page["results"]
        return rows


class Manner(NamedTuple):
    thinking: float  # mean seconds, for a move and for an offer
    declines: float = 0  # the share of offers
    resigns: float = 0  # the share of matches, as is `leaves`
    leaves: float = 0
    gives_up_within: int = 30  # moves


class Entrant(Caller):
    def __init__(self, ports, tournament, manner):
        super().__init__(ports)
        self.tournament, self.manner, self.choose = tournament, manner, cheapest_move
        self.waits = []  # seconds, from asking for a ticket until the inbox showed its room
        self.waiting_since = None
        self.seats = {}  # by match
        self.happenings, self.refused = Counter(), Counter()
        self.has_offer = asyncio.Event()

    async def play_through(self):
        """Until the tournament is over, or they are banned."""
        while True:
            try:
                if not await self._take_a_turn():
                    return
            except (OSError, WebSocketException) as error:  # a timeout is an `OSError`
                if (
                    isinstance(error, ConnectionClosed)
                    and error.rcvd
                    and error.rcvd.code == _BANNED
                ):
                    return
                self.happenings["reconnected"] += 1
                await self.turn_to_next_node()

    async def accept(self, room_id):
        """The room as it then stands, or None if it has been called off."""
        room = await self.call("GET", f"/rooms/{room_id}", allowing=_GONE)
        if "code" not in room and not room["match_id"]:
            body = {"commitment": room["next_commitment"], "entropy": random.randbytes(16).hex()}
            room = await self.call("POST", f"/rooms/{room_id}/ready", body, allowing=_GONE)
        return None if "code" in room else room

    async def _take_a_turn(self):
        """Ask for a match, and play it unless something comes between. False if none can follow."""
        async with await self.open_inbox() as inbox:
            room_id, refusal = _room_in_play(await _next_frame(inbox)), None
            if not room_id:
                self.waiting_since = self.waiting_since or time.perf_counter()
                wish = {"tournament": self.tournament}
                answer = await self.call("PUT", "/me/ticket", wish, allowing=_NOT_NOW | _NEVER)
                if refusal := answer.get("code"):
                    self.refused[refusal] += 1
                    self.waiting_since, room_id = None, answer.get("room_id")
                else:
                    room_id = await self._wait_for_match(inbox, answer)
        if room_id:
            await self._play(room_id)
        elif refusal in _NOT_NOW:
            await think(3)
        return refusal not in _NEVER

    async def _wait_for_match(self, inbox, ticket):
        """Its room, or None if the ticket ends without one."""
        offered, is_shown = None, False
        if ticket["room_id"]:  # from before a reconnection, so no new frame need come
            offered, is_shown = ticket["room_id"], True
            await self._answer(offered)
        while True:
            # A ticket that ends at once may never be shown.
            frame = await _next_frame(inbox, PATIENCE_SECONDS if is_shown else _SHOWN_WITHIN)
            if room_id := _room_in_play(frame):
                return room_id
            if ticket := frame["ticket"]:
                is_shown = True
                if ticket["room_id"] not in (None, offered):
                    await self._answer(offered := ticket["room_id"])
            elif is_shown:
                return None

    async def _answer(self, room_id):
        if self.waiting_since:
            self.waits.append(time.perf_counter() - self.waiting_since)
            self.waiting_since = None
        self.has_offer.set()
        await think(self.manner.thinking)
        if random.random() < self.manner.declines:
            self.happenings["declined"] += 1
            await self.call("DELETE", "/me/ticket", allowing=_GONE)
        else:
            await self.accept(room_id)

    async def _play(self, room_id):
        frame = await asyncio.wait_for(self.listen({"id": room_id}), PATIENCE_SECONDS)
        async with self.socket:
            self.view = frame["match"]
            self.seats[self.view["id"]] = self.view["you"]
            resigns, leaves = self.manner.resigns, self.manner.leaves
            [way_out] = random.choices(
                ["resigned", "left", None], [resigns, leaves, 1 - resigns - leaves]
            )
            stays_until = random.randrange(self.manner.gives_up_within) if way_out else float("inf")
            while self.view["status"] == "playing":
                if self.view["hand"]["turn"] != self.view["you"]:
                    await self._hear()
                    continue
                await think(self.manner.thinking)
                if self.view["seq"] <= stays_until:
                    await self._send(self.choose(self.view))
                    continue
                self.happenings[way_out] += 1
                if way_out == "left":
                    break
                await self._send({"type": "resign", "after": self.view["seq"]})
        path = f"/rooms/{room_id}/seats/{self.view['you']}?occupant={self.id}"
        await self.call("DELETE", path, allowing=_GONE)

    async def _send(self, move):
        frame = {"type": "move", "id": "m", "match_id": self.view["id"], "move": move}
        await self.socket.send(orjson.dumps(frame), text=True)
        while not (frame := await self._hear())["reply_to"]:
            pass
        if problem := frame["problem"]:
            assert problem["code"] in ("unavailable", "stale", "match_over", "banned"), problem
            await think(1)

    async def _hear(self):
        frame = await _next_frame(self.socket)
        self.view = frame["match"] or self.view
        return frame


def _room_in_play(inbox):
    return next((room["id"] for room in inbox["rooms"] if room["in_play"]), None)


async def _next_frame(socket, patience=PATIENCE_SECONDS):
    async with asyncio.timeout(patience):
        return orjson.loads(await socket.recv(decode=False))
