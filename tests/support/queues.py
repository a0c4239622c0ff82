"""Quick match by hand, in tests that run no worker."""

from importlib import import_module
from types import SimpleNamespace

from django.apps import apps
from django.db import connection
from django.utils import timezone

from games.core.models import Queue
from games.lobby import matcher


def restore_queues():
    """A test that really commits empties every table, the first queues' too."""
    if not Queue.objects.exists():
        migration = import_module("games.core.migrations.0009_first_queues")
        migration.add_queues(apps, SimpleNamespace(connection=connection))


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
