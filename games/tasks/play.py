from typing import Any
from uuid import UUID

from django.utils import timezone

from games.realtime.queue import app
from games.services import due


@app.task(name="act")
def act(*matches: Any) -> None:
    """`matches` is an id and a `seq`, for one match or for several that are due together."""
    asked = sorted(zip(map(UUID, matches[::2]), matches[1::2], strict=True))
    due.act_together(dict(asked), clock=timezone.now)  # of two for one match, the later stays


@app.task(name="search")
def search(match_id: str, seq: int) -> None:
    due.act(match_id=UUID(match_id), seq=seq, may_search=True, clock=timezone.now)
