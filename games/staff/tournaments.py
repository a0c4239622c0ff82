"""Scheduling a tournament, with its row of the trail. The rest are `decisions`."""

from datetime import datetime

from django.db import transaction

from games.lobby.tournaments import scheduling
from games.lobby.tournaments.models import Series, Tournament
from games.staff.decisions import Decision, Kind, Subject, add_to_trail


@transaction.atomic
def schedule(
    *, terms: scheduling.Terms, series: Series | None = None, moderator: str, now: datetime
) -> Tournament:
    tournament, is_new = (
        scheduling.schedule_series(terms, series, now)
        if series
        else scheduling.schedule(terms, now)
    )
    if is_new:
        when = str(series) if series else f"{terms.starts_at:%Y-%m-%d %H:%M} UTC"
        remark = f"{tournament}: {terms.queue_id}, {when}, for {terms.minutes} min"
        decision = Decision(Kind.SCHEDULE, moderator, remark)
        add_to_trail(decision=decision, subject=Subject(tournament_id=tournament.id), now=now)
    return tournament
