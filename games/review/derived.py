"""How a feature has `durak audit` check what it derives from matches."""

from collections.abc import Callable, Iterator
from datetime import datetime
from typing import NamedTuple, Protocol

Clock = Callable[[], datetime]


class Difference(NamedTuple):
    subject: str
    message: str
    code: str


class Check(Protocol):
    def __call__(
        self, *, since: datetime | None, repair: bool, clock: Clock
    ) -> Iterator[Difference]:
        """With `repair`, each difference has been mended by the time it is given."""


CHECKS: dict[str, Check] = {}


def register(title: str, check: Check) -> None:
    """Call this from an app's `ready`."""
    CHECKS[title] = check
