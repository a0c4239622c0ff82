import threading
from unittest.mock import ANY

import pytest
from django.db import transaction
from django.utils import timezone

from accounts.guests import create_guest
from games.core.tasks import read_journal
from tests.support.api import start_match
from tests.support.processes import needs_postgresql
from tests.support.threads import at_once

pytestmark = pytest.mark.postgresql


def test_each_kind_of_event_comes_in_order_with_ids_and_no_names(backend, vera, oleg):
    room = start_match(vera, oleg, rules={"seats": 3}, bots=["easy"])
    report = vera.post("/reports", {"player_id": oleg.id, "reason": "name", "note": "Rude"})
    backend.put(f"/players/{oleg.id}/ban", {"until": "2099-01-01", "reason": "Rude"})
    vera.resign(room["match_id"])
    vera.delete("/me")
    read_journal()
    events = backend.events()
    assert [(event["type"], event["data"]) for event in events] == [
        ("player.created", {"player_id": vera.id}),
        ("player.created", {"player_id": oleg.id}),
        ("match.started", ANY),
        (
            "report.created",
            {"report_id": report["id"], "player_id": oleg.id, "room_id": None, "reason": "name"},
        ),
        ("player.banned", {"player_id": oleg.id, "until": "2099-01-01T00:00:00Z"}),
        (
            "match.ended",
            {
                "match_id": room["match_id"],
                "room_id": room["id"],
                "status": "finished",
                "rated": False,
                "queue": None,
                "reference": None,
                "mode": "online",
                "tournament": None,
                "ending": "resigned",
                "moves": 1,
                "winners": [2],
                "seats": [
                    {
                        "seat": 0,
                        "player_id": vera.id,
                        "bot": None,
                        "away": None,
                        "finish": 3,
                        "quit": False,
                    },
                    {
                        "seat": 1,
                        "player_id": oleg.id,
                        "bot": "standard",
                        "away": "left",
                        "finish": 1,
                        "quit": True,
                    },
                    {
                        "seat": 2,
                        "player_id": None,
                        "bot": "easy",
                        "away": None,
                        "finish": 1,
                        "quit": False,
                    },
                ],
            },
        ),
        ("player.deleted", {"player_id": vera.id}),
    ]
    assert len({event["id"] for event in events}) == len(events)
    assert backend.events(events[3]["cursor"]) == events[4:]


def test_it_is_paged(backend, guest, monkeypatch):
    monkeypatch.setattr("games.integration.api.events.PAGE_SIZE", 2)
    people = [guest().id for _ in range(5)]
    first = backend.get("/events?after=0")
    second = backend.get(f"/events?after=0&cursor={first['next_cursor']}")
    assert (first["results"], second["results"]) == (backend.events()[:2], backend.events()[2:4])
    assert [event["data"]["player_id"] for event in backend.events()] == people


def test_a_cursor_is_gone_only_if_an_event_after_it_is(backend, guest, later):
    guest().open_room(), guest().open_room()  # with facts between that are no events
    first, second = (event["cursor"] for event in backend.events())
    later(days=29)
    read_journal()
    newest = guest()
    assert len(backend.events(first)) == 2
    later(days=2)
    read_journal()
    assert backend.call("GET", f"/events?after={first}").problem == (410, "cursor_expired")
    assert backend.events(second) == backend.events()
    assert [event["data"]["player_id"] for event in backend.events()] == [newest.id]


def test_a_cursor_from_beyond_a_restore_is_gone_and_nonsense_is_invalid(backend):
    assert backend.call("GET", "/events?after=999").problem == (410, "cursor_expired")
    assert backend.call("GET", "/events?after=-1").problem == (400, "invalid")


@needs_postgresql
@pytest.mark.django_db(transaction=True)
def test_an_event_that_commits_late_is_not_skipped(backend, guest):
    begun, polled, seen = threading.Event(), threading.Event(), []

    @transaction.atomic
    def slow():
        player, _ = create_guest(name=None, now=timezone.now())
        begun.set()
        assert polled.wait(30)
        return str(player.id)

    def quick():
        assert begun.wait(30)
        player = guest()
        seen.extend(backend.events())
        polled.set()
        return player.id

    late, early = at_once(slow, quick)
    seen += backend.events(seen[-1]["cursor"])
    assert [event["data"]["player_id"] for event in seen] == [early, late]
