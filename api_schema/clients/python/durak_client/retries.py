"""How long to wait, and when to try again."""

import random
from collections.abc import Iterator
from dataclasses import dataclass

from durak_client.errors import Problem


def is_outage(problem: Problem) -> bool:
    """Whether it says nothing of what was asked."""
    if problem.status >= 500:
        return problem.code != "maintenance"
    return problem.code == "rate_limited"


@dataclass(frozen=True, kw_only=True)
class Timing:
    """Times are in seconds."""

    attempts: int = 6  # of a call. A table or a search waits for as long as it takes
    timeout: float = 10  # for one attempt, for a socket to open, and for a pong
    upload_timeout: float = 300  # for one attempt to send or fetch a file
    first_wait: float = 0.5
    longest_wait: float = 15
    longest_retry_after: float = 30  # a server that asks for more has its problem raised
    ping_after: float = 10  # of silence
    crowded_wait: float = 30  # after close code 4429

    def backoff(self) -> Iterator[float]:
        """Waits that double, and vary so that clients do not all return at once."""
        wait = self.first_wait
        while True:
            yield wait * random.uniform(0.5, 1)
            wait = min(2 * wait, self.longest_wait)

    def is_worth_retrying(self, problem: Problem) -> bool:
        if problem.code == "maintenance":  # it lasts, and the player should be told
            return False
        if problem.retry_after is None:
            return problem.status == 503
        return problem.status in (429, 503) and problem.retry_after <= self.longest_retry_after
