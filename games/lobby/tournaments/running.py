"""Taking a tournament from its reminder to its result. Every step is safe to take twice."""

from datetime import datetime, timedelta

from django.db import transaction

from accounts.prepared import Select, columns_of, take
from games.core.failures import skip_on_error
from games.core.journal.facts import TournamentDue
from games.core.journal.reading import unread_entries
from games.core.journal.writing import record
from games.core.models import Room
from games.core.outages import uptime
from games.core.realtime import notify
from games.core.store import timing
from games.lobby.standings import boards, scoring
from games.lobby.standings.models import Board, Standing
from games.lobby.tournaments import clock
from games.lobby.tournaments.entries import entries_of, tell_entrants
from games.lobby.tournaments.models import UNFINISHED, Tournament

REMIND_BEFORE = timedelta(minutes=5)
REMINDED_TOGETHER = 500

_NEAR = Select(
    lambda until: Tournament.objects.filter(state__in=UNFINISHED, starts_at__lte=until).values_list(
        *columns_of(Tournament)
    )
)


def tend(now: datetime) -> None:
    for tournament in (take(Tournament, iter(row)) for row in _NEAR.rows(now + REMIND_BEFORE)):
        with skip_on_error(f"tending tournament {tournament.id}"):
            if tournament.state == "open":
                _remind(tournament, now)
                _keep_time(tournament, now)
            if tournament.state == "closing":
                _finish_if_played_out(tournament, now)


def _remind(tournament: Tournament, now: datetime) -> None:
    waiting = entries_of(tournament.id).filter(to_remind=True)
    while waiting.exists():
        with transaction.atomic():
            boards.hold()
            batch = dict(waiting.values_list("id", "player")[:REMINDED_TOGETHER])
            Standing.objects.filter(pk__in=batch).update(to_remind=False)
            players = tuple(filter(None, batch.values()))
            record(TournamentDue(tournament=tournament.id, player_ids=players), now)


def _keep_time(tournament: Tournament, now: datetime) -> None:
    """It closes only once every node is known to have been serving up to its end."""
    known_until = uptime(now).until  # first, so that any outage before then is found below
    still_open = Tournament.objects.filter(pk=tournament.pk, state="open")
    if (end := clock.end_of(tournament, now)) > tournament.ends_at:
        still_open.filter(ends_at__lt=end).update(ends_at=end)
        notify.queue_task("pair_tickets")
    if end <= known_until:
        with transaction.atomic():
            if still_open.filter(ends_at__lte=end).update(state="closing"):
                tournament.state = "closing"
                notify.queue_task("pair_tickets")  # which ends its tickets and offers
                notify.queue_on_the_second("tend_tournaments", now + timedelta(seconds=1))
    elif timing.is_near(end, now):
        notify.queue_on_the_second("tend_tournaments", max(end, now))
        if end <= now:
            notify.call_roll()


def _finish_if_played_out(tournament: Tournament, now: datetime) -> None:
    """An offer may be starting at this moment, and a match that has just ended is unscored."""
    unfinished = Room.objects.filter(
        tournament_id=tournament.id, status="open", match__ended_at=None
    )
    unscored = unread_entries(scoring.READER).filter(data__tournament=str(tournament.id))
    if unfinished.exists() or unscored.exists():
        return
    with transaction.atomic():
        boards.hold()
        if Tournament.objects.filter(pk=tournament.pk, state="closing").update(state="finished"):
            boards.close(Board.objects.get(tournament=tournament), now)
            tell_entrants(tournament)
