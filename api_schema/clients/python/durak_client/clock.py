"""The server's time, as well as one client knows it."""

import math
import sys
import threading
import time
from contextlib import suppress
from datetime import datetime
from email.utils import parsedate_to_datetime

_OLDEST_DATE = 2  # seconds: the header is rounded down, and renewed once a second


def ticks() -> float:
    """Seconds that nobody can set. Unlike `time.monotonic`, they go on while the device sleeps."""
    if sys.platform == "win32":
        return time.monotonic()  # which does go on there
    return time.clock_gettime(getattr(time, "CLOCK_BOOTTIME", time.CLOCK_MONOTONIC))


class Clock:
    def __init__(self) -> None:
        self._lead: float | None = None  # of the server's clock over the ticks
        self._has_heard_frame = False
        self._lock = threading.Lock()

    def seconds_until(self, moment: str) -> float | None:
        """None until the server has told the time."""
        if self._lead is None:
            return None
        return max(0, datetime.fromisoformat(moment).timestamp() - self._lead - ticks())

    def hear_frame(self, now: str, asked: float | None) -> None:
        """`asked` is the tick of the hello or ping that the frame answers, if any."""
        with self._lock:
            self._has_heard_frame = True
            self._hear(datetime.fromisoformat(now), -math.inf if asked is None else asked)

    def hear_date(self, date: str, asked: float) -> None:
        """A `Date` header is coarse, and may be a proxy's, so frames come first."""
        with self._lock, suppress(ValueError):
            if not self._has_heard_frame:
                self._hear(parsedate_to_datetime(date), asked - _OLDEST_DATE)

    def _hear(self, moment: datetime, asked: float) -> None:
        """The server said `moment` since `asked`. An estimate that fits was less delayed."""
        least, most = moment.timestamp() - ticks(), moment.timestamp() - asked
        if self._lead is None or not least <= self._lead <= most:
            self._lead = least
