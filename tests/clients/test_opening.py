"""Opening a table, a watcher's table, a search or an inbox in an outage, in each library."""

from functools import partial

import pytest

from tests.clients.apps import TIMING, Failure
from tests.clients.gateway import refusal
from tests.support.processes import wait_until

OUTAGE = [
    *["lose_request"] * TIMING["attempts"],
    "lose_reply",
    (200, {"Content-Type": "text/html"}, "<h1>Log in to the Wi-Fi</h1>"),
    *((status, {}, "<h1>A proxy's page</h1>") for status in (408, 429, 500, 502, 522)),
    refusal(500, "server_error"),
    refusal(503, "unavailable", retry_after=0),
    refusal(429, "rate_limited", retry_after=0),
]


@pytest.fixture
def phone(new_phone):
    """One whose ordinary calls obey no `Retry-After`."""
    return new_phone(longest_wait=0.01, longest_retry_after=-1)


@pytest.fixture
def vera(node, phone):
    return node.app(phone.call("create_guest")["token"])


@pytest.fixture(params=["open", "watch", "quick_match"])
def opening(request, phone, vera):
    """The name of its first call, and a function that begins it."""
    room_id = vera.open_room()["id"]
    name, fields = {
        "open": (f"GET /rooms/{room_id}", {"room_id": room_id}),
        "watch": (f"GET /rooms/{room_id}/watch", {"room_id": room_id, "invite": None}),
        "quick_match": ("PUT /me/ticket", {"queue": "duel"}),
    }[request.param]
    return name, partial(phone.begin, request.param, **fields)


def failure_of(begun):
    with pytest.raises(Failure) as raised:
        begun.result(60)
    return raised.value


def test_an_outage_of_any_kind_is_waited_out(gateway, phone, opening):
    name, begin = opening
    for fault in OUTAGE:
        gateway.once(name, fault)
    begin().result(60)
    wait_until(lambda: gateway.sent("hello"))
    phone.do("cancel" if "ticket" in name else "close")

    keys = [call.headers["Idempotency-Key"] for call in gateway.called(name)]
    assert keys == keys[:1] * (len(OUTAGE) + 1)


def test_a_refusal_fails_at_once_and_a_long_wait_can_be_cancelled(gateway, phone, opening):
    name, begin = opening
    refusals = {
        "unauthenticated": 401,
        "banned": 403,
        "not_found": 404,
        "room_closed": 410,
        "cooling_down": 429,
        "maintenance": 503,
    }
    for code, status in refusals.items():
        gateway.once(name, refusal(status, code, retry_after=600))
        assert failure_of(begin()).body["code"] == code
    gateway.once(name, (404, {}, "<h1>Some other site</h1>"))
    assert failure_of(begin()).kind == "unreachable"

    gateway.once(name, refusal(429, "rate_limited", retry_after=600))
    waiting = begin()
    wait_until(lambda: not gateway.faults)
    phone.call("get_me")  # time for the 429 to arrive
    phone.do("give_up")
    assert failure_of(waiting).kind == "cancelled"
    assert failure_of(begin()).kind == "cancelled"
    assert (len(gateway.called(name)), gateway.socket_paths) == (len(refusals) + 2, [])


def test_an_answer_that_comes_after_cancelling_opens_no_table(gateway, phone, vera):
    room_id = vera.open_room()["id"]
    with gateway.holding_replies():
        waiting = phone.begin("open", room_id=room_id)
        wait_until(lambda: gateway.called(room_id))
        phone.do("give_up")
    assert failure_of(waiting).kind == "cancelled"
    assert gateway.socket_paths == []


def test_a_wait_ends_when_another_player_signs_in(gateway, phone, vera):
    room_id = vera.open_room()["id"]
    gateway.faults += [(room_id, "lose_request")] * 10_000
    waiting = phone.begin("open", room_id=room_id)
    wait_until(lambda: len(gateway.called(room_id)) > TIMING["attempts"])
    phone.call("create_guest")
    assert failure_of(waiting).kind == "player_changed"


def test_an_inbox_waits_for_its_first_socket(gateway, phone, vera):
    with gateway.no_sockets():
        phone.do("open_inbox")
        wait_until(lambda: len(gateway.socket_paths) > 2 * TIMING["attempts"])
    assert phone.until(lambda told: told["contents"], "inbox_state")["why_closed"] is None
