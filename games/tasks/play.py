from uuid import UUID

from django.utils import timezone

from games.queue import app
from games.services import due


@app.task(name="act")
def act(match_id: str, seq: int) -> None:
    due.act(match_id=UUID(match_id), seq=seq, may_search=False, clock=timezone.now)


@app.task(name="search")
def search(match_id: str, seq: int) -> None:
    due.act(match_id=UUID(match_id), seq=seq, may_search=True, clock=timezone.now)
