"""Quick match by hand, in tests that run no worker."""

from importlib import import_module
from types import SimpleNamespace
from uuid import UUID

from django.apps import apps
from django.db import connection
from django.utils import timezone

from games.core.models import Queue
from games.core.store import read
from games.engine.legal import legal
from games.engine.moves import Move
from games.lobby import matcher
from games.play.matches.commit import commit
from games.play.matches.quitting import FORFEIT_BOUTS


def restore_queues():
    """A test that really commits empties every table, the first queues' too."""
    if not Queue.objects.exists():
        editor = SimpleNamespace(connection=connection)
        import_module("games.core.migrations.0009_first_queues").add_queues(apps, editor)
        import_module("games.core.migrations.0018_queue_titles").add_titles(apps, editor)


def pair():
    matcher.pair_tickets(timezone.now())


def offer_room(*people, queue="duel", **fields):
    """Queue these people together. Returns their room, which nobody has accepted yet."""
    for person in people:
        person.put("/me/ticket", {"queue": queue, **fields})
    pair()
    return people[0].room({"id": people[0].get("/me/ticket")["room_id"]})


def quick_match(*people, **ticket):
    """Returns the room, with its match begun, and the people in the order of their seats."""
    room = offer_room(*people, **ticket)
    for person in people:
        room = person.ready(room)
    by_id = {person.id: person for person in people}
    return room, [by_id[seat["player"]["id"]] for seat in room["seats"] if seat["player"]]


def play_bouts(match_id, bouts=FORFEIT_BOUTS):
    """Have each lead taken until so many bouts are over. By default, enough for a result."""
    match = read.load(UUID(match_id))
    while match.state.hand.bouts_played < bouts:
        can = legal(match.state, seat := match.state.turn)
        kind = "take" if can.take else "done" if can.done else "attack"
        move = Move(kind, seat, can.attack[:1] if kind == "attack" else ())
        match, _ = commit(match, move, by="player", now=timezone.now())
    return match_id
