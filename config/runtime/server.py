"""Uvicorn, set up to keep hostile peers cheap and to stop gently."""

import asyncio
import logging
import resource
import signal
import socket
import sys
from contextlib import suppress
from types import FrameType
from urllib.parse import parse_qsl

import uvicorn
from django.conf import settings
from django.core.management import CommandError
from websockets.extensions.permessage_deflate import ServerPerMessageDeflateFactory
from websockets.http11 import Request

from api_schema.bodies import MOST_BODY_BYTES
from config.runtime.collector import collect_steadily
from config.runtime.slow_peers import ImpatientHttp, ImpatientWebSocket, count_seconds
from games.play.sockets.hub import hub

logger = logging.getLogger(__name__)

_STUCK_PEER_MS = 30_000
_MOST_UNREAD_BYTES = 1024 * 1024
_INFLATED_AT_ONCE = 1024
_MOST_UNREAD_FRAMES = 64
# The window holds the frame before, which is nearly the same.
_DEFLATE = ServerPerMessageDeflateFactory(
    server_max_window_bits=12,
    client_max_window_bits=9,
    compress_settings={"memLevel": 3},
)
_GRACE_SECONDS = 10
_FEW_OPEN_FILES = 4096
_OPEN_FILES_TO_ASK_FOR = (10_240, 65_536, 1 << 20)  # macOS grants less than its hard limit says


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family, backlog=2048)
    except (OSError, OverflowError) as error:
        raise CommandError(f"Cannot listen on {host}:{port}: {error}") from error
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    if hasattr(socket, "TCP_USER_TIMEOUT"):  # drop a peer that will not even read its close frame
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, _STUCK_PEER_MS)
    return listener


def raise_open_file_limit() -> None:
    """Each connection is an open file, and one past the limit is dropped without a word."""
    limit, hard_limit = resource.getrlimit(resource.RLIMIT_NOFILE)
    with suppress(ValueError, OSError):
        for wanted in _OPEN_FILES_TO_ASK_FOR:
            if limit < (allowed := min(wanted, hard_limit)):
                resource.setrlimit(resource.RLIMIT_NOFILE, (allowed, hard_limit))
                limit = allowed
    if limit < _FEW_OPEN_FILES:
        logger.warning(
            "This process may open only %d files, so it can hold fewer connections than that."
            " Raise its hard limit (`ulimit -Hn`, or LimitNOFILE under systemd).",
            limit,
        )


class Protocol(ImpatientWebSocket):
    def handle_connect(self, event: Request) -> None:
        """Every browser offers compression, which costs memory, so the address must ask for it."""
        if ("compress", "true") in parse_qsl(event.path.partition("?")[2].lower()):
            self.conn.available_extensions = [_DEFLATE]
        super().handle_connect(event)

    def data_received(self, data: bytes) -> None:
        """Compressed data can swell a thousandfold, so it is taken a little at a time."""
        if not self.conn.extensions:
            super().data_received(data)
            return
        for start in range(0, len(data), _INFLATED_AT_ONCE):
            super().data_received(data[start : start + _INFLATED_AT_ONCE])
            if self.queue.qsize() > _MOST_UNREAD_FRAMES:
                self.transport.abort()
            if self.transport.is_closing():
                return

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        self.conn.parser.close()  # a cycle, which only a full collection would free

    def handle_ping(self) -> None:
        """The protocol's own pongs bypass the outbox, and would pile up without limit."""
        if self.transport.is_closing():
            return
        super().handle_ping()
        if self.transport.get_write_buffer_size() > _MOST_UNREAD_BYTES:
            self.transport.abort()


class Server(uvicorn.Server):
    def __init__(self) -> None:
        config = uvicorn.Config(
            "config.asgi:application",
            log_config=None,
            access_log=False,  # paths hold invite codes and share links
            server_header=False,
            forwarded_allow_ips=settings.DURAK_TRUSTED_PROXIES,
            lifespan="on",
            timeout_graceful_shutdown=_GRACE_SECONDS,
            http=ImpatientHttp,
            ws=Protocol,
            ws_max_size=MOST_BODY_BYTES,
            ws_per_message_deflate=False,
            ws_ping_interval=None,  # `ImpatientWebSocket` does this
        )
        config.load()
        super().__init__(config)
        # Uvicorn raises the signal again once it has stopped, which would skip all clean-up.
        signal.signal(signal.SIGTERM, self._stop)

    def _stop(self, number: int, frame: FrameType | None) -> None:
        self.should_exit = True

    async def main_loop(self) -> None:
        # A request gives up the GIL at each query, and would wait 5 ms for it behind any busy lane.
        sys.setswitchinterval(0.001)
        collecting = asyncio.create_task(collect_steadily(lambda: len(hub.listeners)))
        counting = asyncio.create_task(count_seconds(self.server_state.connections))
        try:
            await super().main_loop()
        finally:
            counting.cancel()
            collecting.cancel()

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        hub.heartbeat.stop()
        for server in self.servers:
            server.close()
        with suppress(TimeoutError):
            await asyncio.wait_for(hub.send_away(), _GRACE_SECONDS)
        await asyncio.sleep(0.1)  # for the last frames to be written
        await super().shutdown(sockets)
