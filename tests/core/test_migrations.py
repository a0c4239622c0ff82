"""Columns that a migration fills in come out as if they had been kept all along."""

from importlib import import_module
from types import SimpleNamespace
from uuid import UUID

from django.apps import apps
from django.db import connection
from django.utils import timezone

from games.core.models import Bar, Participant, Seat
from games.staff.sanctions import remove_player
from tests.support.api import play_out, start_match
from tests.support.deals import until_one_is_out
from tests.support.due import run_due


def stored():
    seats = Seat.objects.order_by("id").values_list("away", "vacated", "duraks")
    participants = Participant.objects.order_by("id").values_list("away", "quit")
    return list(seats), list(participants), list(Bar.objects.values_list("room", "player"))


def test_absence_and_hands_lost(vera, oleg, guest):
    three = [guest() for _ in range(3)]
    room, out = until_one_is_out(*three)
    three[out].delete(f"/rooms/{room['id']}/seats/{out}")
    play_out(room["match_id"], *three)
    left, ended, removed = (start_match(vera, oleg, rules={"penalty_limit": 2}) for _ in range(3))
    for room in (left, ended):
        vera.move(vera.resign(room["match_id"]))
        oleg.delete(f"/rooms/{room['id']}/seats/1")
    vera.resign(ended["match_id"])
    remove_player(room_id=UUID(removed["id"]), player_id=UUID(oleg.id), now=timezone.now())
    timed = start_match(vera, oleg, turn_seconds=5)
    for _ in range(3):
        run_due(timed["match_id"])
    one_device = vera.view(start_match(vera, mode="same_device")["match_id"])
    vera.move(one_device, type="resign", seat=1)
    kept = stored()
    assert {away for away, _ in kept[1]} == {None, "left", "removed", "timed_out"}

    Bar.objects.all().delete()
    Seat.objects.update(away=None, vacated=False, duraks=0)
    Participant.objects.update(away=None, quit=False)
    migration = import_module("games.core.migrations.0005_fill_in_absence_and_duraks").Migration
    for operation in migration.operations:
        operation.code(apps, SimpleNamespace(connection=connection))
    assert stored() == kept
