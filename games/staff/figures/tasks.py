from django.utils import timezone

from games.core.realtime.queue import TaskLane, task
from games.staff.figures import rolling_up


@task(every=60, lane=TaskLane("figures", length=1))
def roll_up_figures() -> None:
    rolling_up.roll_up(timezone.now())
