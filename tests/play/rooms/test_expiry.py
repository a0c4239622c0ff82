from datetime import datetime, timedelta

import pytest
from django.utils import timezone

from games.core.models import Match
from games.core.store import read
from games.play.rooms.expiry import expire_idle_rooms
from games.proof.verify import verify
from tests.support.api import App, some_move, start_match
from tests.support.due import run_due


def in_days(days):
    return timezone.now() + timedelta(days=days)


@pytest.mark.parametrize(("mode", "days"), [("online", 7), ("computer", 365), ("same_device", 365)])
def test_a_room_lives_for_its_modes_idle_days(vera, mode, days):
    room = vera.open_room(mode)
    expire_idle_rooms(in_days(days - 0.01))
    assert vera.room(room) == room
    expire_idle_rooms(in_days(days))
    assert vera.room(room)["status"] == "expired"


def test_expiry_abandons_the_match_keeps_its_record_and_refuses_writes(vera, oleg):
    room = start_match(vera, oleg)
    expire_idle_rooms(in_days(7))

    record = vera.get(f"/matches/{room['match_id']}/record")
    assert (record["log"][-1]["reason"], record["log"][-1]["by"]) == ("expired", "system")
    assert verify(record).holds
    invite = f"/invites/{room['invite']['code']}"
    for answer in (
        App().call("GET", invite),
        oleg.call("POST", f"{invite}/join"),
        oleg.call("POST", f"/rooms/{room['id']}/ready", {"commitment": room["next_commitment"]}),
        oleg.call("PUT", f"/rooms/{room['id']}/seats/0", {"bot": "easy"}),
        oleg.call("POST", f"/matches/{room['match_id']}/moves", {"after": 1, "type": "take"}),
    ):
        assert answer.problem == (410, "room_expired")


def test_a_persons_move_keeps_the_room_alive_and_a_bots_does_not(vera, monkeypatch):
    room = start_match(vera, bots=["easy"])
    day_6, day_12, day_13 = in_days(6), in_days(12), in_days(13)
    monkeypatch.setattr(timezone, "now", lambda: day_6)
    while not some_move(view := vera.view(room["match_id"])):
        run_due(room["match_id"])
    while some_move(view):
        view = vera.move(view)
    run_due(room["match_id"], late_by=timedelta(days=5))

    expire_idle_rooms(day_12)
    alive = vera.room(room)
    assert alive["status"] == "open"
    assert datetime.fromisoformat(alive["expires_at"]) == day_6 + timedelta(days=7)
    expire_idle_rooms(day_13)
    assert vera.room(room)["status"] == "expired"


def test_one_broken_room_does_not_stop_the_sweep(vera, oleg, caplog):
    broken, healthy = start_match(vera, oleg), vera.open_room()
    Match.objects.update(head="0" * 64)
    read.forget_all()
    expire_idle_rooms(in_days(7))
    assert vera.room(healthy)["status"] == "expired"
    assert broken["id"] in caplog.text
