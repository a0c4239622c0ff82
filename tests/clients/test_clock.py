"""The server's time in each library, on a phone whose own clock is five hours fast."""

import json
from datetime import datetime, timedelta

import pytest

from tests.clients.duels import Duel
from tests.support.processes import wait_until

LEAD = timedelta(hours=-5)


def by_the_servers_clock(fields):
    for name in ("now", "deadline", "ready_by"):
        if fields.get(name):
            fields[name] = (datetime.fromisoformat(fields[name]) + LEAD).isoformat()
    return fields


@pytest.fixture
def duel(node, gateway, phone):
    """With 1,000 s to move in."""
    gateway.rewrite = lambda text: json.dumps(json.loads(text, object_hook=by_the_servers_clock))
    duel = Duel(node, phone, turn_seconds=1000)
    assert left(phone) is None
    assert 900 < duel.start()["seconds_left"] <= 1001
    yield duel
    phone.do("clock", ahead=0)


def left(phone):
    return phone.do("state")["seconds_left"]


@pytest.mark.parametrize("ahead", [7200, -7200])
def test_setting_the_phones_clock_does_not_change_the_time_left(duel, gateway, phone, ahead):
    before = left(phone)
    phone.do("clock", ahead=ahead)
    phone.until(lambda state: 900 < state["seconds_left"] < before)
    assert len(gateway.sent("ping")) <= 1


def test_time_goes_on_without_a_socket_and_while_the_phone_sleeps(duel, gateway, phone):
    before = left(phone)
    with gateway.no_sockets():
        phone.until(lambda state: state["status"] == "connecting")
        phone.call("get_me")  # whose `Date`, the gateway's own, is five hours off
        assert 900 < left(phone) < before
        phone.do("clock", ahead=0, slept=600)
        assert 300 < left(phone) < before - 599

    # The server did not live through those ten minutes, and has the last word.
    phone.until(lambda state: 900 < state["seconds_left"] < before)


def test_a_frame_that_was_held_up_does_not_set_the_clock_back(duel, gateway, phone):
    before = left(phone)
    gateway.rewrite = lambda text: json.dumps(json.loads(text) | {"now": "2020-01-01T00:00:00Z"})
    duel.oleg.post(f"/rooms/{duel.room['id']}/reactions", {"code": "oops"})
    assert 900 < phone.until(lambda state: state["reactions"])["seconds_left"] < before


def test_a_pong_corrects_a_clock_that_has_run_ahead(duel, gateway, new_phone):
    phone = new_phone(store=duel.phone.store, ping_after=0.05)
    phone.open(duel.room)
    wait_until(lambda: gateway.sent("ping"))
    phone.do("clock", ahead=0, slept=600)
    assert phone.until(lambda state: state["seconds_left"] > 900)["status"] == "live"
    assert len(gateway.sent("hello")) == 2  # one for each phone
