"""The socket of one room: `/ws/v1/rooms/{id}`."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import AbstractAsyncContextManager, asynccontextmanager, suppress
from functools import partial
from typing import Any
from uuid import UUID, uuid4

from channels.consumer import get_handler_name
from channels.exceptions import StopConsumer
from channels.generic.websocket import AsyncWebsocketConsumer
from django.http import HttpRequest
from django.utils import timezone, translation
from django.utils.translation import gettext_lazy as _

from accounts.tokens import authenticate, refuse_if_banned
from api_schema.addresses import address_of
from api_schema.json import decode
from api_schema.problems import Problem, invalid
from api_schema.responses import as_problem
from games.inputs.moves import read_move
from games.realtime.lanes import Busy, Lane
from games.services import pace, presence
from games.services.access import match_of, require_open, room_of
from games.services.commit import can_share_commit
from games.services.play import Played, decide_at_once, outcome, play, play_decided
from games.services.reactions import react
from games.store.write import Decision
from games.ws import backlog, frames
from games.ws.commits import join_next_commit
from games.ws.database import in_thread
from games.ws.feed import Feed, Listener, Reply
from games.ws.hub import hub
from games.ws.outbox import Outbox

HELLO_SECONDS = 10
TURN_SECONDS = 5  # that a frame waits for its room, whose earlier queries may be hanging

# Few at a time and each to its end, so that in a crowd the first are answered at once.
HELLOS = Lane("hellos", places=3, length=20_000, patience=60)

_CLOSE_CODES = {
    400: frames.NO_HELLO,
    401: frames.UNAUTHENTICATED,
    403: frames.BANNED,
    404: frames.NO_SEAT,
    410: frames.ROOM_GONE,
    429: frames.TOO_FAST_OR_SLOW,
}


class RoomSocket(AsyncWebsocketConsumer):
    seated: tuple[Listener, Feed] | None = None

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        # Channels' own loop gives each socket a channel, and each frame a task and a thread hop.
        # Here the hub listens once for the whole node, and the loop holds no database connection.
        self.scope, self.base_send = scope, send
        with translation.override(self._language()), suppress(StopConsumer):
            while True:
                message = await receive()
                await getattr(self, get_handler_name(message))(message)
                await asyncio.sleep(0)  # in a burst, let the outbox drain and other sockets in

    async def connect(self) -> None:
        await self.accept()
        self.outbox = Outbox(self.base_send)
        self.hello_timer = asyncio.get_running_loop().call_later(
            HELLO_SECONDS, self.outbox.close, frames.NO_HELLO
        )

    async def disconnect(self, code: int) -> None:
        self.hello_timer.cancel()
        self.outbox.discard()

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        reply_to = None
        try:
            if self.outbox.closed.is_set() or self._is_flooding():
                return
            data = decode(text_data or "")
            reply_to = frames.id_of(data)
            fields = frames.read(data)
            if self.seated is None:
                await self._hello(fields, reply_to)
            else:
                await self._handle(*self.seated, fields, reply_to)
        except Exception as error:
            self._report(error, reply_to)

    def _is_flooding(self) -> bool:
        if self.seated:
            try:
                pace.spend("frames", self.seated[0].player_id)
            except Problem:
                self.outbox.close(frames.TOO_FAST_OR_SLOW)
                return True
        return False

    async def _hello(self, fields: dict[str, Any], reply_to: str | None) -> None:
        if fields["type"] != "hello":
            raise Problem("invalid")
        self.hello_timer.cancel()
        async with HELLOS.place(address_of(self.scope), self._room_id()):
            await self._enter(fields, reply_to)

    async def _enter(self, fields: dict[str, Any], reply_to: str | None) -> None:
        listener = await in_thread(partial(self._admit, uuid4(), fields.get("token", "")))
        hub.spawn(_detach_when_closed(listener))
        feed = await hub.attach(listener)
        async with _turn_at(feed):
            await feed.welcome(
                listener,
                reply_to=reply_to,
                match_id=fields.get("match_id"),
                after=fields.get("after"),
            )
        self.seated = listener, feed

    def _admit(self, socket_id: UUID, secret: str) -> Listener:
        now = timezone.now()
        token = authenticate(secret=secret, now=now)
        refuse_if_banned(token.player, now)
        if not (room_id := self._room_id()):
            raise Problem("not_found")
        require_open(room_of(token.player_id, room_id).room.status)
        presence.arrive(
            socket_id=socket_id, node_id=hub.node_id, room_id=room_id, token=token, now=now
        )
        return Listener(socket_id, room_id, token.player_id, self.outbox)

    def _room_id(self) -> UUID | None:
        with suppress(ValueError):
            return UUID(self.scope["url_route"]["kwargs"]["room"])
        return None

    async def _handle(
        self, listener: Listener, feed: Feed, fields: dict[str, Any], reply_to: str | None
    ) -> None:
        if fields["type"] == "move":
            async with _turn_at(feed):  # so that the mover hears of the move once, as its reply
                await _move(feed, Reply(listener, reply_to), fields["match_id"], fields.get("move"))
        elif fields["type"] == "ping":
            self.outbox.put(frames.frame("pong", reply_to=reply_to))
        elif fields["type"] == "react" and feed.room:
            player_id, code = listener.player_id, fields["code"]
            await in_thread(partial(react, loaded=feed.room, player_id=player_id, code=code))
        else:
            raise invalid("type", "repeated", _("This socket has already said hello."))

    def _report(self, error: Exception, reply_to: str | None) -> None:
        problem = as_problem(error)
        if self.seated is None:
            self.outbox.close(_CLOSE_CODES.get(problem.status, frames.TRY_LATER))
        else:
            self.outbox.put(frames.frame("problem", reply_to=reply_to, problem=problem.as_json()))

    def _language(self) -> str:
        request = HttpRequest()
        headers = dict(self.scope["headers"])
        request.META["HTTP_ACCEPT_LANGUAGE"] = headers.get(b"accept-language", b"").decode("latin1")
        return translation.get_language_from_request(request)


def _turn_at(feed: Feed) -> AbstractAsyncContextManager[None]:
    return _waiting_for(feed.lock) if feed.lock.locked() else feed.lock


@asynccontextmanager
async def _waiting_for(lock: asyncio.Lock) -> AsyncIterator[None]:
    try:
        async with asyncio.timeout(TURN_SECONDS):
            await lock.acquire()
    except TimeoutError:
        raise Busy from None
    try:
        yield
    finally:
        lock.release()


async def _move(feed: Feed, reply: Reply, match_id: UUID, body: object) -> None:
    player_id, match = reply.listener.player_id, feed.match
    if match is None or match.id != match_id:
        match = await in_thread(partial(match_of, player_id, match_id))
        if match.room_id != feed.room_id:
            raise Problem("not_found")
    move, after, _viewer = read_move(body, match, player_id)
    pace.spend("moves", player_id)
    now = timezone.now()
    decision = decide_at_once(match=match, player_id=player_id, move=move, after=after, now=now)
    played = await _commit(decision) if decision else None
    if played is None:
        attempt = partial(play, match=match, player_id=player_id, move=move, after=after, now=now)
        played = await in_thread(partial(attempt, most_steps=backlog.EVENTS_PER_FRAME))
    await feed.answer(played.match, played.steps, reply)


async def _commit(decision: Decision) -> Played | None:
    if can_share_commit(decision) and await join_next_commit(decision):
        return outcome(decision)
    return await in_thread(partial(play_decided, decision))


async def _detach_when_closed(listener: Listener) -> None:
    """Not on disconnect: a peer that has stopped reading may take long to notice."""
    await listener.outbox.closed.wait()
    await hub.detach(listener)
