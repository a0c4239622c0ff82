from django.utils import timezone

from games.core.realtime.queue import HOUSEKEEPING, SEARCH_QUEUE, TaskLane, task
from games.staff.fair_play import rounds


@task(every=rounds.EVERY.total_seconds(), lane=TaskLane("examine", length=1), queue=SEARCH_QUEUE)
def examine_matches() -> None:
    rounds.go_round(timezone.now)


@task(every=3600, lane=HOUSEKEEPING)
def forget_old_examinations() -> None:
    rounds.forget_old_examinations(timezone.now())
