from datetime import timedelta
from uuid import UUID

import pytest
from django.utils import timezone

from accounts.api import base
from games.core.models import Seat
from games.staff import sanctions
from games.staff.tasks import end_spent_bans
from tests.integration.backend import Backend, new_key
from tests.review.tampering import entry, tampering
from tests.support.api import start_match

pytestmark = pytest.mark.postgresql


def ban(person, hours=1):
    now = timezone.now()
    sanctions.ban(player_id=UUID(person.id), until=now + timedelta(hours=hours), reason="", now=now)


@pytest.fixture
def backend(db):
    return Backend(token=new_key())


def told(backend):
    events = [event for event in backend.events() if event["type"].endswith("banned")]
    return [event["type"].removeprefix("player.") for event in events]


@pytest.mark.parametrize("way", ["invite", "list", "own room"])
def test_a_ban_that_lands_after_a_request_was_let_in_keeps_them_out(vera, oleg, way, monkeypatch):
    room = vera.open_room(listed=True)
    monkeypatch.setattr(base, "refuse_if_banned", lambda *_: ban(oleg))
    request = {
        "invite": [f"/invites/{room['invite']['code']}/join"],
        "list": [f"/rooms/{room['id']}/join"],
        "own room": ["/rooms", {"mode": "online"}],
    }[way]
    assert oleg.call("POST", *request).problem == (403, "banned")
    assert not Seat.objects.filter(player=oleg.id).exists()


def test_a_ban_takes_them_even_from_a_damaged_match(backend, vera, oleg):
    room = start_match(vera, oleg)
    with tampering():
        entry(room["match_id"], 1).update(by="clock")
    backend.put(f"/players/{oleg.id}/ban", {})
    assert vera.room(room)["seats"][1]["player"] is None


def test_the_feed_tells_once_of_a_ban_that_is_lifted(backend, vera, later):
    ban(vera)
    for _ in range(2):
        backend.delete(f"/players/{vera.id}/ban")
    later(hours=2)
    end_spent_bans()
    assert told(backend) == ["banned", "unbanned"]
    assert backend.events()[-1]["data"] == {"player_id": vera.id}


def test_the_feed_tells_once_of_a_ban_that_runs_out(backend, vera, later):
    ban(vera)
    ban(vera, hours=3)
    later(hours=2)
    end_spent_bans()
    assert told(backend) == ["banned", "banned"]
    later(hours=2)
    for _ in range(2):
        backend.delete(f"/players/{vera.id}/ban")
        end_spent_bans()
    assert told(backend) == ["banned", "banned", "unbanned"]


def test_a_ban_that_ran_out_just_before_the_next_is_told_of_first(backend, vera, later):
    ban(vera)
    later(hours=2)
    ban(vera)
    end_spent_bans()
    assert told(backend) == ["banned", "unbanned", "banned"]
