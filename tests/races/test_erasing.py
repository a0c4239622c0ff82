"""An erasure against another write, held where the two would get in each other's way."""

import time
from functools import partial
from threading import Event
from uuid import UUID

import pytest
from django.db import connection, transaction
from django.utils import timezone

from accounts.models import Player
from games.core.models import Bar
from games.play.rooms.bars import keep_out
from games.staff import sanctions
from tests.staff.scenes import lobby
from tests.support.processes import needs_postgresql
from tests.support.threads import at_once

# SQLite has one writer at a time.
pytestmark = [pytest.mark.django_db(transaction=True), needs_postgresql]


def delete_slowly(person, under_way):
    def linger(execute, sql, *rest):
        result = execute(sql, *rest)
        if sql.startswith('UPDATE "moderation_report"'):
            under_way.set()
            time.sleep(0.2)
        return result

    with connection.execute_wrapper(linger):
        return person.call("DELETE", "/me").status


def test_two_who_reported_each_other_delete_their_accounts_together(vera, oleg):
    for one, other in [(vera, oleg), (oleg, vera)]:
        one.post("/reports", {"player_id": other.id, "reason": "name"})
    assert at_once(*(partial(delete_slowly, each, Event()) for each in (vera, oleg))) == [204, 204]


def test_striking_a_name_from_a_ban_takes_its_player_in_the_usual_order(guest):
    banned, leaver = sorted((guest(), guest()), key=lambda person: person.id)
    lobby(leaver, banned)
    name, under_way = leaver.get("/me")["name"], Event()
    sanctions.ban(player_id=UUID(banned.id), until=None, reason=name, now=timezone.now())

    def block():
        assert under_way.wait(30)
        return leaver.call("PUT", f"/me/blocks/{banned.id}").status

    assert at_once(partial(delete_slowly, leaver, under_way), block) == [204, 404]
    assert Player.objects.get().ban_reason == "[erased]"


def test_a_bar_that_commits_meanwhile_is_erased_too(vera, oleg):
    room_id, barred = vera.open_room()["id"], Event()

    def bar():
        with transaction.atomic():
            keep_out(room_id=room_id, player_id=oleg.id)
            barred.set()
            time.sleep(0.5)

    at_once(bar, lambda: barred.wait(30) and oleg.delete("/me"))
    assert not Bar.objects.exists()
