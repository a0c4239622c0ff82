from io import StringIO

import pytest
from django.core.management import CommandError, call_command
from django.utils import timezone

from games.core.models import Match, Room
from games.core.store import read
from games.lobby.conduct import recent_faults
from games.play.rooms import attendance, restoring
from games.proof.shuffle import commitment_to
from tests.support.api import start_match
from tests.support.queues import offer_room, pair


def restored():
    call_command("restored", stdout=(output := StringIO()))
    return output.getvalue()


def test_unfinished_matches_are_abandoned_and_finished_ones_left_alone(vera, oleg, monkeypatch):
    monkeypatch.setattr(restoring, "_BATCH", 2)
    playing = start_match(vera, oleg)["match_id"]
    between_hands = start_match(vera, oleg, rules={"penalty_limit": 2})["match_id"]
    finished = start_match(vera, oleg)["match_id"]
    assert vera.resign(between_hands)["status"] == "between_hands"
    before = vera.resign(finished)

    assert restored() == "Matches abandoned: 2\nRooms given a new secret: 3\n"

    for match_id in (playing, between_hands):
        last = vera.get(f"/matches/{match_id}/events")["results"][-1]
        assert (last["type"], last["reason"], last["by"]) == ("abandon", "restored", "system")
        assert vera.view(match_id)["status"] == "abandoned"
    assert vera.view(finished) == before


def test_a_room_gets_a_new_secret_and_forgets_what_was_said_of_the_old_one(vera, oleg):
    room = vera.open_room()
    oleg.join(room)
    old = vera.ready(room, entropy="a1")

    restored()

    new = vera.room(room)
    assert new["next_commitment"] == commitment_to(Room.objects.get().next_seed)
    assert new["next_commitment"] != old["next_commitment"]
    assert new["version"] > old["version"]
    assert [seat["ready"] for seat in new["seats"]] == [False, False]
    assert not Room.objects.get().seats.exclude(entropy="").exists()
    late = oleg.call("POST", f"/rooms/{room['id']}/ready", {"commitment": old["next_commitment"]})
    assert late.problem == (409, "stale")
    oleg.ready(room)
    assert vera.view(vera.ready(room)["match_id"])["commitment"] == new["next_commitment"]


def test_one_broken_match_is_reported_and_stops_no_other(vera, oleg):
    broken, sound = (start_match(vera, oleg)["match_id"] for _ in range(2))
    Match.objects.filter(pk=broken).update(head="0" * 64)
    read.forget_all()

    with pytest.raises(CommandError, match=r"could not be renewed.*: 1"):
        restored()

    assert vera.view(sound)["status"] == "abandoned"


def test_nobody_is_charged_with_declining_or_offered_another_room(vera, oleg, guest, later):
    room, waiter = offer_room(vera, oleg), guest()
    vera.ready(room)
    waiter.put("/me/ticket", {"queue": "duel"})

    restored()

    later(minutes=1)
    pair()
    attendance.unseat_unready(timezone.now())
    assert Room.objects.get().status == "closed"
    for person in (vera, oleg, waiter):
        assert recent_faults(person.id, timezone.now()) == []
        assert person.call("GET", "/me/ticket").status == 404
