"""A web node's account of itself, without which no deadline is enforced. See `core.outages`."""

import asyncio
import logging
import os
import socket
import time
from collections.abc import Callable
from importlib.metadata import version
from typing import Any
from uuid import UUID

from django.conf import settings
from django.db import connection
from django.utils import timezone

from api_schema.responses import database_failed
from games.core import lineage, outages
from games.core.realtime.layers import Message
from games.play.sockets.database import HEARTBEAT, in_thread

logger = logging.getLogger(__name__)

_TICK_SECONDS = 0.25
_STALL_SECONDS = 1  # anything shorter is lag: what was sent meanwhile is still served in time


class Heartbeat:
    """It tries the database at every tick, and writes to it once a sweep or when there is cause."""

    def __init__(self, node_id: UUID, on_interruption: Callable[[], None]) -> None:
        self._node_id, self._on_interruption = node_id, on_interruption
        self._name = f"{socket.gethostname()}, pid {os.getpid()}, release {version('durak-server')}"
        self._answered_at: float | None = None
        self._report_at = 0.0
        self._interrupted = self._stopped = False
        self._warn_at = 0.0

    def stop(self) -> None:
        """Call this before turning anybody away: a node that is draining serves nobody new."""
        self._stopped = True

    def interrupt(self, **_: Any) -> None:
        """Somebody may have been unable to act just now. Any thread may call this."""
        self._interrupted = True
        self._on_interruption()

    def report_at_once(self, _roll_call: Message) -> None:
        self._report_at = 0

    async def run(self) -> None:
        database_failed.connect(self.interrupt)
        while not self._stopped:
            try:
                await in_thread(self._tick, HEARTBEAT)
            except Exception as error:
                self.interrupt()
                self._warn("Clocks are stopped until the database is back: %s", error)
            await asyncio.sleep(_TICK_SECONDS)

    def _tick(self) -> None:
        with connection.cursor() as cursor:
            cursor.execute("SELECT 1")
        now, clock = timezone.now(), time.monotonic()
        if clock - (self._answered_at or clock) > _STALL_SECONDS:
            self.interrupt()
        self._answered_at = clock
        if (self._interrupted or clock >= self._report_at) and not self._stopped:
            interrupted, self._interrupted = self._interrupted, False
            self._report_at = clock + settings.DURAK_SWEEP_SECONDS
            lineage.check()
            outages.report_node(self._node_id, self._name, now, interrupted=interrupted)
            if interrupted:
                self._warn("Players may have been unable to act, so every clock starts again.")

    def _warn(self, text: str, *values: object) -> None:
        if time.monotonic() >= self._warn_at:
            self._warn_at = time.monotonic() + settings.DURAK_SWEEP_SECONDS
            logger.warning(text, *values)
