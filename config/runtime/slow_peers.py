"""Dropping peers that never finish a request, and sockets whose peers have gone silent."""

import asyncio
import logging
from collections.abc import Collection
from typing import Any

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.frames import Frame, Opcode
from websockets.protocol import OPEN

logger = logging.getLogger(__name__)

PATIENCE_SECONDS = 20
LEAST_BYTES_A_SECOND = 4 * 1024
MOST_HEADER_BYTES = 64 * 1024
QUIET_SECONDS = 12  # a little longer than the libraries wait before their own ping
PONG_SECONDS = 15

_PING = Frame(Opcode.PING, b"").serialize(mask=False)


async def count_seconds(connections: Collection[Any]) -> None:
    """One timer serves them all, and a pause of this process costs a peer just one second."""
    while True:
        await asyncio.sleep(1)
        for connection in tuple(connections):
            try:
                connection.count_a_second()
            except Exception:  # or no peer would ever be dropped again
                logger.exception("Failed while timing a connection")
                connection.transport.abort()


class ImpatientHttp(HttpToolsProtocol):
    """A peer has `PATIENCE_SECONDS` for its headers, a socket's handshake included, and as many for
    its body. Each byte of the body wins a little of that back, so a steady upload never runs out.
    """

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._seconds_left: float = PATIENCE_SECONDS
        self._header_bytes = 0

    def count_a_second(self) -> None:
        if not self._peer_is_waiting_for_us():
            self._seconds_left -= 1
        if self._seconds_left <= 0:
            self.transport.close()

    def handle_websocket_upgrade(self) -> None:
        super().handle_websocket_upgrade()
        del self.parser  # a cycle, which uvicorn breaks only when a connection is lost

    def data_received(self, data: bytes) -> None:
        self._header_bytes += len(data)  # unless the parser finds that they are something else
        super().data_received(data)
        if self._header_bytes > MOST_HEADER_BYTES and not self.transport.is_closing():
            self.send_400_response("The headers are too large.")

    def on_headers_complete(self) -> None:
        self._note_progress(PATIENCE_SECONDS)
        super().on_headers_complete()

    def on_body(self, body: bytes) -> None:
        self._note_progress(len(body) / LEAST_BYTES_A_SECOND)
        super().on_body(body)

    def on_message_complete(self) -> None:
        self._note_progress(PATIENCE_SECONDS)
        super().on_message_complete()

    def _note_progress(self, seconds_won: float) -> None:
        self._seconds_left = min(self._seconds_left + seconds_won, PATIENCE_SECONDS)
        self._header_bytes = 0

    def _peer_is_waiting_for_us(self) -> bool:
        """For an answer, for leave to send its body, or for us to read what it has sent."""
        request = self.cycle
        if request is None or request.response_complete:
            return False
        return bool(
            not request.more_body
            or request.waiting_for_100_continue
            or self.flow.read_paused
            or self.pipeline
        )


class ImpatientWebSocket(WebSocketsSansIOProtocol):
    """Only a quiet peer is pinged: whatever it sends shows that it is there."""

    _quiet_seconds = 0

    def count_a_second(self) -> None:
        if self.read_paused:  # it may have answered
            return
        self._quiet_seconds += 1
        if self._quiet_seconds >= QUIET_SECONDS + PONG_SECONDS:
            self.transport.abort()
        elif self._quiet_seconds == QUIET_SECONDS and self._is_open():
            self.transport.write(_PING)

    def data_received(self, data: bytes) -> None:
        self._quiet_seconds = 0
        super().data_received(data)

    def _is_open(self) -> bool:
        return self.conn.state is OPEN and not self.transport.is_closing()
