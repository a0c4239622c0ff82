"""Analysis and audits."""

from django.conf import settings
from django.utils import timezone

from ai.warm import warm_up
from games.queue import app, every
from games.services import analysis
from games.services.audit import audit_newly_ended


@app.task(name="analyse")
def analyse(analysis_id: int) -> None:
    warm_up()  # before taking the lease, which compiling could outlast
    analysis.work_out(analysis_id=analysis_id, clock=timezone.now)


@app.task(name="audit")
def audit() -> None:
    audit_newly_ended(timezone.now)


every(min(6 * settings.DURAK_SWEEP_SECONDS, 600), "audit")
