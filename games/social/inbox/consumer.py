"""The player's own socket: `/ws/v1/me`."""

from functools import partial
from typing import Any
from uuid import uuid4

from django.utils import timezone, translation

from api_schema.addresses import address_of
from games.play import presence
from games.play.sockets.database import in_thread
from games.play.sockets.hub import hub
from games.play.sockets.listeners import Listener
from games.play.sockets.socket import HELLOS, Socket, token_in
from games.social.inbox.inboxes import inboxes


class InboxSocket(Socket):
    async def enter(self, hello: dict[str, Any], reply_to: str | None) -> Listener:
        async with HELLOS.place(address_of(self.scope)):
            listener = await in_thread(partial(self._admit, hello))
        listener.language = translation.get_language()
        hub.enrol(listener)
        await inboxes.open(listener, reply_to)
        return listener

    def _admit(self, hello: dict[str, Any]) -> Listener:
        socket_id, now = uuid4(), timezone.now()
        token = token_in(hello, now)
        presence.look_in(socket_id=socket_id, node_id=hub.node_id, token=token, now=now)
        return Listener(socket_id, token.player_id, self.outbox)
