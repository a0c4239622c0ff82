from typing import Any
from uuid import UUID

from django.utils import timezone

from games.queue import app
from games.services import due
from games.services.failures import carrying_on


@app.task(name="act")
def act(*matches: Any) -> None:
    """`matches` is an id and a `seq`, for one match or for several that are due together."""
    for match_id, seq in zip(matches[::2], matches[1::2], strict=True):
        with carrying_on(f"acting in match {match_id}"):
            due.act(match_id=UUID(match_id), seq=seq, may_search=False, clock=timezone.now)


@app.task(name="search")
def search(match_id: str, seq: int) -> None:
    due.act(match_id=UUID(match_id), seq=seq, may_search=True, clock=timezone.now)
