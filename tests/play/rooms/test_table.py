"""`changing` saves and announces whatever was changed, and nothing else."""

from uuid import UUID

import pytest
from django.utils import timezone

from games.core.models import Match, Room
from games.core.store import read
from games.play.rooms.table import changing
from tests.support.api import start_match


@pytest.mark.parametrize(
    ("field", "value"), [("turn_seconds", 30), ("request_digest", "x"), ("next_seed", "0" * 64)]
)
def test_a_change_to_any_field_is_saved(vera, field, value):
    room = vera.open_room()
    with changing(UUID(room["id"]), now=timezone.now()) as table:
        setattr(table.room, field, value)
    assert Room.objects.values_list(field, "version").get() == (value, room["version"] + 1)


def test_so_is_one_made_inside_the_rules(vera):
    room = vera.open_room()
    with changing(UUID(room["id"]), now=timezone.now()) as table:
        table.room.rules["transfer"] = True
    assert vera.room(room)["rules"]["transfer"]


def test_a_match_in_play_follows_its_room(vera, oleg):
    room = start_match(vera, oleg)
    before = read.load(UUID(room["match_id"]))
    with changing(UUID(room["id"]), now=timezone.now()) as table:
        table.room.turn_seconds = 30
    assert Match.objects.get().revision == before.revision + 1
    assert table.match == read.load(before.id)


def test_only_looking_writes_nothing(vera):
    room = vera.open_room()
    before = Room.objects.values().get()
    with changing(UUID(room["id"]), now=timezone.now()) as table:
        table.room.acted_at = table.now
    assert Room.objects.values().get() == before
