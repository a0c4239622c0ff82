from django.conf import settings
from django.utils import timezone

from ai.warm import warm_up
from games.core.realtime.queue import TaskLane, task
from games.review import analysis, tallies
from games.review.audit import audit_newly_ended


@task(lane=TaskLane("analyse", length=200))
def analyse(analysis_id: int) -> None:
    warm_up()  # before taking the lease, which compiling could outlast
    analysis.work_out(analysis_id=analysis_id, clock=timezone.now)


@task(every=min(6 * settings.DURAK_SWEEP_SECONDS, 600))
def audit() -> None:
    audit_newly_ended(timezone.now)
    tallies.count_overlooked()
