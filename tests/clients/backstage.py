from datetime import timedelta

from django.utils.timezone import now

from api_schema import pages
from games.core.realtime import notify
from games.lobby.tournaments import joining, scheduling
from games.lobby.tournaments.entries import tell_entrants
from games.lobby.tournaments.models import Tournament
from games.play.matches import api
from games.play.sockets import backlog

_USUAL = pages.PAGE_SIZE, api.EVENTS_PER_PAGE, backlog.EVENTS_PER_FRAME


def set_page_sizes(size):
    """Of lists, events and frames. None puts them back."""
    sizes = [size] * 3 if size else _USUAL
    pages.PAGE_SIZE, api.EVENTS_PER_PAGE, backlog.EVENTS_PER_FRAME = sizes


def schedule_tournament(title, starts_in, queue="duel", gated=False):
    """Of an hour, so many seconds from now. Returns its id."""
    terms = scheduling.Terms({"en": title}, queue, now() + timedelta(seconds=starts_in), 60, gated)
    return str(scheduling.schedule(terms, now())[0].id)


def start_tournament(tournament_id):
    Tournament.objects.filter(pk=tournament_id).update(starts_at=now())
    tell_entrants(Tournament.objects.get(pk=tournament_id))
    notify.queue_task("pair_tickets")


def run_out_tournament(tournament_id):
    Tournament.objects.filter(pk=tournament_id).update(ends_at=now(), state="closing")
    for task in ("pair_tickets", "tend_tournaments"):
        notify.queue_task(task)


def cancel_tournament(tournament_id):
    scheduling.cancel(tournament_id=tournament_id, now=now())


def disqualify(tournament_id, player_id):
    joining.disqualify(tournament_id=tournament_id, player_id=player_id, out=True, now=now())
