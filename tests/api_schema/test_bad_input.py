import pytest
from django.db import OperationalError

from games.core.models import Room
from tests.support.api import start_match

pytestmark = pytest.mark.postgresql

NONSENSE = [
    b"{",
    b"\xff\xfe",
    b"[]",
    b'"online"',
    b'{"mode": "onl\\u0000ine"}',
    b'{"mode": "online", "\\u0000": 1}',
    b'{"mode": "\\ud800"}',
    b'{"mode": "online", "turn_seconds": 1e999}',
    b'{"mode": "online", "turn_seconds": NaN}',
    b'{"mode": "online", "turn_seconds": ' + b"9" * 5000 + b"}",
    b'{"mode": ' + b"[" * 900 + b"]" * 900 + b"}",
    b'{"name": ' + b"[" * 1010 + b"]" * 1010 + b"}",
    b"[" * 8000 + b"]" * 8000,
]


@pytest.mark.parametrize("raw", NONSENSE, ids=range(len(NONSENSE)))
def test_nonsense_is_a_400_and_changes_nothing(vera, raw):
    room = start_match(vera, mode="same_device")
    for path in (
        "/guests",
        "/rooms",
        f"/rooms/{room['id']}/ready",
        f"/matches/{room['match_id']}/moves",
    ):
        assert vera.call("POST", path, raw=raw).problem == (400, "invalid")
    assert vera.get("/rooms")["results"][0]["version"] == room["version"]
    assert Room.objects.count() == 1


def test_a_body_may_be_16_kib_and_no_more(vera):
    body = b'{"mode": "online"}'.ljust(16 * 1024)
    assert vera.call("POST", "/rooms", raw=body).status == 201
    assert vera.call("POST", "/rooms", raw=body + b" ").problem == (413, "too_large")


@pytest.mark.parametrize(
    "path", ["/nothing", "/rooms/", "/rooms/7", "/invites/%00", "/matches/%ff"]
)
def test_an_unknown_path_is_a_problem(vera, path):
    assert vera.call("GET", path).problem == (404, "not_found")


def test_an_unknown_method_is_a_problem(vera):
    answer = vera.call("PUT", "/rooms")
    assert answer.problem == (405, "method_not_allowed")
    assert "POST" in answer.headers["Allow"]


def test_a_database_outage_is_a_503(vera, monkeypatch):
    def unreachable(**_):
        raise OperationalError

    monkeypatch.setattr("accounts.api.base.authenticate", unreachable)
    answer = vera.call("GET", "/me")
    assert answer.problem == (503, "unavailable")
    assert answer.headers["Retry-After"] == "1"
