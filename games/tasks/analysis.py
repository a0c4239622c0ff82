from django.utils import timezone

from ai.warm import warm_up
from games.realtime.queue import app
from games.services import analysis


@app.task(name="analyse")
def analyse(analysis_id: int) -> None:
    warm_up()  # before taking the lease, which compiling could outlast
    analysis.work_out(analysis_id=analysis_id, clock=timezone.now)
