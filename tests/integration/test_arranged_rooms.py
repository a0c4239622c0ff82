from io import StringIO
from uuid import UUID

import pytest
from django.core.management import call_command
from django.utils import timezone

from games.core.maintenance.models import Notice
from games.core.models import Liveness
from games.play.rooms import attendance, expiry
from games.social.inbox.reading import read_inboxes
from tests.integration.test_results import leave, told

pytestmark = pytest.mark.postgresql


@pytest.fixture
def arrange(backend, vera, oleg):
    players = [vera.id, oleg.id]
    return lambda **terms: backend.post(
        "/rooms", {"players": players, "reference": "final", **terms}
    )


def offers(person):
    inboxes, *_ = read_inboxes([UUID(person.id)], timezone.now())
    return list(map(str, inboxes[UUID(person.id)].parts["offers"]))


def closings(backend):
    return [(it["reason"], it["player_id"], it["absent"]) for it in told(backend, "room.closed")]


def test_it_is_offered_until_ready_and_plays_one_match(arrange, backend, vera, oleg):
    room = arrange()
    assert (vera.room(room)["reference"], room["turn_seconds"]) == ("final", 30)
    vera.ready(vera.room(room))
    assert (offers(vera), offers(oleg)) == ([], [room["id"]])
    vera.resign(oleg.ready(oleg.room(room))["match_id"])
    assert (offers(vera), offers(oleg)) == ([], [])

    again = {"commitment": vera.room(room)["next_commitment"]}
    assert vera.call("POST", f"/rooms/{room['id']}/ready", again).problem == (409, "no_rematch")
    backend.delete(f"/rooms/{room['id']}")
    assert (len(told(backend, "match.ended")), closings(backend)) == (1, [])


def test_it_has_no_clock_if_the_call_says_so(arrange):
    assert [arrange(**terms)["turn_seconds"] for terms in ({}, {"turn_seconds": 0})] == [30, 0]


@pytest.mark.parametrize("how", ["left", "erased", "banned"])
def test_a_walkout_closes_it_and_is_named_once(arrange, backend, vera, oleg, how):
    room = arrange()
    if how == "left":
        leave(oleg, room)
    elif how == "erased":
        oleg.delete("/me")
    else:
        backend.put(f"/players/{oleg.id}/ban", {})
    backend.delete(f"/rooms/{room['id']}")
    assert closings(backend) == [("left", oleg.id, [oleg.id])]
    assert (vera.room(room)["status"], offers(vera)) == ("closed", [])


@pytest.mark.parametrize("somebody_came", [True, False])
def test_it_closes_after_ready_seconds_and_names_who_did_not_come(
    arrange, backend, vera, oleg, later, somebody_came
):
    room = arrange(ready_seconds=60)
    if somebody_came:
        vera.ready(vera.room(room))
    for seconds, count in ((59, 0), (2, 1)):
        later(seconds=seconds)
        attendance.unseat_unready(timezone.now())
        assert len(closings(backend)) == count
    absent = [oleg.id] if somebody_came else [vera.id, oleg.id]
    assert closings(backend) == [("timed_out", oleg.id if somebody_came else None, absent)]
    assert backend.get(f"/rooms/{room['id']}")["absent"] == absent


def test_it_waits_through_maintenance(arrange, vera, later):
    room = arrange(ready_seconds=60)
    Notice.objects.create(pk=Notice.ONLY, maintenance_since=timezone.now())
    later(seconds=61)
    attendance.unseat_unready(timezone.now())
    assert vera.room(room)["status"] == "open"


def test_closing_it_or_letting_it_expire_blames_nobody(arrange, backend, later):
    backend.delete(f"/rooms/{arrange()['id']}")
    arrange()
    later(days=8)
    expiry.expire_idle_rooms(timezone.now())
    assert closings(backend) == [("closed", None, []), ("expired", None, [])]


def test_it_can_be_rated_and_then_leaving_loses(arrange, backend, vera, oleg):
    room = arrange(rated_in="duel_transfer")
    assert room["rules"]["transfer"]
    vera.ready(vera.room(room))
    match_id = oleg.ready(oleg.room(room))["match_id"]
    leave(oleg, room)
    [ended] = told(backend, "match.ended")
    assert (ended["rated"], ended["queue"], ended["winners"]) == (True, "duel_transfer", [0])
    _, quitter = vera.get(f"/matches/{match_id}/ratings")["results"]
    assert quitter["after"] < quitter["before"]


@pytest.mark.parametrize(
    ("terms", "field"),
    [
        ({"rated_in": "nowhere"}, "rated_in"),
        ({"rated_in": "duel", "rules": {"deck": 52}}, "rated_in"),
        ({"rated_in": "four"}, "players"),
        ({"ready_seconds": 0}, "ready_seconds"),
    ],
)
def test_terms_that_make_no_sense_are_refused(backend, vera, oleg, terms, field):
    answer = backend.call("POST", "/rooms", {"players": [vera.id, oleg.id], **terms})
    assert [fault["field"] for fault in answer.body["errors"]] == [field]


def test_a_restore_closes_it_and_blames_nobody(arrange, backend, vera):
    vera.ready(arrange(ready_seconds=60))
    call_command("restored", stdout=StringIO())
    assert closings(backend) == [("closed", None, [])]


def test_a_restart_long_before_its_time_does_not_put_that_off(arrange, backend, later):
    arrange(ready_seconds=86_400)
    later(hours=20)
    Liveness.objects.create(part="web", at=timezone.now(), resumed_at=timezone.now())
    later(hours=5)
    Liveness.objects.update(at=timezone.now())
    attendance.unseat_unready(timezone.now())
    assert len(closings(backend)) == 1
