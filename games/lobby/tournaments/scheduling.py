"""Putting a tournament, or a series of them, in the calendar, and taking it out."""

from datetime import UTC, datetime, timedelta
from itertools import count
from typing import NamedTuple
from uuid import UUID
from zoneinfo import ZoneInfo

from django.db import transaction
from django.utils.translation import gettext as _

from accounts.prepared import Select
from api_schema.problems import Problem, invalid
from games.core.failures import skip_on_error
from games.core.journal.facts import TournamentCancelled
from games.core.journal.writing import record
from games.core.models import Queue
from games.core.realtime import notify
from games.core.store.sql import hold_lock
from games.lobby.standings.models import Board
from games.lobby.tournaments.entries import tell_entrants
from games.lobby.tournaments.models import UNFINISHED, Series, Tournament

MOST_MINUTES = 720
FURTHEST_AHEAD = timedelta(days=366)

_DUE_SERIES = Select(lambda now: Series.objects.filter(due_at__lte=now).values_list("id"))


class Terms(NamedTuple):
    titles: dict[str, str]
    queue_id: str
    starts_at: datetime
    minutes: int
    gated: bool = False
    reference: str | None = None


@transaction.atomic
def schedule(terms: Terms, now: datetime, series: Series | None = None) -> tuple[Tournament, bool]:
    """Return it, and whether it is new. The same terms again are a repeat, unless cancelled."""
    _hold_calendar()
    standing = Tournament.objects.exclude(state="cancelled")
    alike = standing.filter(starts_at=terms.starts_at)
    if earlier := next((each for each in alike if _terms_of(each) == terms), None):
        return earlier, False
    if terms.reference and standing.filter(reference=terms.reference).exists():
        raise Problem("reference_reused")
    if terms.starts_at > now + FURTHEST_AHEAD:
        raise invalid("starts_at", "too_far", _("That is more than a year ahead."))
    if (ends_at := terms.starts_at + timedelta(minutes=terms.minutes)) <= now:
        raise invalid("starts_at", "past", _("That time has passed."))
    # Locked, since from now on its rules are fixed.
    if not Queue.objects.select_for_update(no_key=True).filter(pk=terms.queue_id, retired=False):
        raise invalid("queue", "invalid_choice", _("There is no such queue."))
    tournament = Tournament.objects.create(
        **terms._asdict(), ends_at=ends_at, series=series, created_at=now
    )
    Board.objects.create(tournament=tournament, queue_id=terms.queue_id)
    notify.queue_task("tend_tournaments")
    return tournament, True


@transaction.atomic
def schedule_series(terms: Terms, series: Series, now: datetime) -> tuple[Tournament, bool]:
    """`terms` are those of its first tournament."""
    tournament, _new = schedule(terms, now)
    if tournament.series_id:
        return tournament, False
    series.due_at = terms.starts_at
    series.save()
    tournament.series = series
    tournament.save(update_fields=["series"])
    return tournament, True


def continue_series(now: datetime) -> None:
    """Days on which the server was down are left out, and a series stops with its queue."""
    for [series_id] in _DUE_SERIES.rows(now):
        with skip_on_error(f"continuing series {series_id}"), transaction.atomic():
            _hold_calendar()
            if not (series := Series.objects.filter(pk=series_id, due_at__lte=now).first()):
                continue
            latest = series.tournaments.latest("starts_at")
            series.due_at = None if latest.queue.retired else next_start(series, now)
            series.save(update_fields=["due_at"])
            if series.due_at:
                terms = _terms_of(latest)._replace(starts_at=series.due_at, reference=None)
                schedule(terms, now, series)


def next_start(series: Series, after: datetime) -> datetime:
    """A time that the clocks skip is taken an hour later; one that they repeat, the first time."""
    days = (series.first_day + timedelta(days=series.every_days * turn) for turn in count())
    starts = (datetime.combine(day, series.time, ZoneInfo(series.zone)) for day in days)
    return next(start.astimezone(UTC) for start in starts if start > after)


@transaction.atomic
def stop_series(*, tournament_id: UUID, now: datetime) -> bool:
    """The one of it that has not started is cancelled. False if it has stopped already."""
    _hold_calendar()
    series = Series.objects.filter(tournaments=tournament_id, due_at__isnull=False).first()
    if not series:
        return False
    Series.objects.filter(pk=series.pk).update(due_at=None)
    for upcoming in series.tournaments.filter(starts_at__gt=now):
        cancel(tournament_id=upcoming.id, now=now)
    return True


@transaction.atomic
def cancel(*, tournament_id: UUID, now: datetime) -> bool:
    """Matches in play go on, but nobody wins it. False if it has finished or been cancelled."""
    one = Tournament.objects.filter(pk=tournament_id)
    if not one.filter(state__in=UNFINISHED).update(state="cancelled"):
        return False
    tournament = one.get()
    record(TournamentCancelled(tournament=tournament.id, reference=tournament.reference), now)
    tell_entrants(tournament)
    notify.queue_task("pair_tickets")  # which ends its tickets and offers
    return True


def _hold_calendar() -> None:
    hold_lock(b"arenas")


def _terms_of(tournament: Tournament) -> Terms:
    return Terms(*(getattr(tournament, name) for name in Terms._fields))
