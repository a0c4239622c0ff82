from types import SimpleNamespace
from uuid import uuid4

import pytest
from limits import parse

from accounts import limits
from api_schema.addresses import network_of
from api_schema.problems import Problem
from games.play import rate_limits
from tests.support.api import App, start_match

pytestmark = pytest.mark.usefixtures("db", "rate_limits")


def assert_limited(answer, code="rate_limited"):
    assert answer.problem == (429, code)
    assert int(answer.headers["Retry-After"]) == answer.body["retry_after"] > 0


@pytest.fixture
def allow_two(monkeypatch):
    return lambda limit: monkeypatch.setitem(limits.RATES, limit, parse("2/hour"))


def test_new_guests_are_limited(allow_two):
    allow_two("guests")
    assert [App().call("POST", "/guests").status for _ in range(2)] == [201, 201]
    assert_limited(App().call("POST", "/guests"))


def test_only_failed_invites_count_but_then_even_a_right_guess_waits(vera, allow_two):
    allow_two("failed_invites")
    right = f"/invites/{vera.open_room()['invite']['code']}"
    assert [App().call("GET", right).status for _ in range(3)] == [200] * 3
    assert App().call("GET", "/invites/1").status == 404
    assert vera.call("POST", "/invites/2/join").status == 404
    assert_limited(App().call("GET", right))


def test_moves_and_reactions_are_limited_for_each_player(vera, oleg, allow_two):
    allow_two("moves")
    allow_two("reactions")
    room = start_match(vera, oleg)
    for path, body in [
        (f"/matches/{room['match_id']}/moves", {"after": 9, "type": "take"}),
        (f"/rooms/{room['id']}/reactions", {"code": "hello"}),
    ]:
        assert 429 not in [vera.call("POST", path, body).status for _ in range(2)]
        assert_limited(vera.call("POST", path, body))
        assert oleg.call("POST", path, body).status != 429


def test_a_player_has_at_most_50_open_rooms(vera, oleg):
    rooms = [vera.open_room() for _ in range(50)]
    assert_limited(vera.call("POST", "/rooms", {"mode": "online"}), "too_many_rooms")
    invite = oleg.open_room()["invite"]["code"]
    assert_limited(vera.call("POST", f"/invites/{invite}/join"), "too_many_rooms")
    vera.delete(f"/rooms/{rooms[0]['id']}/seats/0")
    assert vera.call("POST", "/rooms", {"mode": "online"}).status == 201


@pytest.mark.parametrize(
    ("address", "network"),
    [
        ("192.0.2.7", "192.0.2.7"),
        ("::ffff:192.0.2.7", "192.0.2.7"),
        ("2001:db8::1:2", "2001:db8::/64"),
    ],
)
def test_an_ipv6_subscriber_counts_once(address, network):
    assert network_of(address) == network


def test_the_count_of_moves_starts_again_each_minute(monkeypatch):
    player_id, clock = uuid4(), SimpleNamespace(time=lambda: 6000 + 45.5)
    monkeypatch.setattr(rate_limits, "time", clock)
    for _ in range(600):
        rate_limits.spend("moves", player_id)
    with pytest.raises(Problem) as refusal:
        rate_limits.spend("moves", player_id)
    assert refusal.value.members["retry_after"] == 15
    clock.time = lambda: 6000 + 60
    rate_limits.spend("moves", player_id)
