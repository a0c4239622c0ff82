"""One public or rated match at a time, by every route."""

from uuid import UUID

import pytest
from django.utils import timezone

from games.lobby import conduct
from tests.integration.backend import Backend, new_key
from tests.support.api import start_match
from tests.support.queues import offer_room, pair, quick_match

pytestmark = pytest.mark.postgresql

DUEL = {"queue": "duel"}


def refused_for(answer):
    assert answer.problem == (409, "match_in_play")
    return answer.body["room_id"]


def ask_ready(person, room):
    commitment = person.room(room)["next_commitment"]
    return person.call("POST", f"/rooms/{room['id']}/ready", {"commitment": commitment})


def listed_table(*people):
    room = people[0].open_room(listed=True)
    for person in people[1:]:
        person.join(room)
    return room


def left_a_four(vera, guest):
    room, people = quick_match(vera, guest(), guest(), guest(), queue="four")
    vera.delete(f"/rooms/{room['id']}/seats/{people.index(vera)}")
    return room


def test_nobody_takes_a_ticket_or_another_table_from_a_listed_match(vera, oleg, guest):
    playing, other = start_match(vera, oleg, listed=True), listed_table(vera, guest())
    assert refused_for(vera.call("PUT", "/me/ticket", DUEL)) == playing["id"]
    assert refused_for(ask_ready(vera, other)) == playing["id"]
    assert start_match(vera, guest())["match_id"]  # a private one is their own affair
    oleg.resign(playing["match_id"])
    assert ask_ready(vera, other).status == 200


@pytest.mark.parametrize("offered_first", [True, False])
def test_a_listed_match_that_starts_ends_a_ticket_at_no_charge(vera, oleg, guest, offered_first):
    table, nina = listed_table(vera, oleg), guest()
    vera.ready(table)
    for person in (vera, nina):
        person.put("/me/ticket", DUEL)
    if offered_first:
        pair()
    assert oleg.ready(table)["match_id"]
    pair()
    assert vera.call("GET", "/me/ticket").status == 404
    assert nina.get("/me/ticket")["status"] == "waiting"
    assert conduct.recent_faults(UUID(vera.id), timezone.now()) == []


def test_accepting_an_offer_takes_back_ready_at_a_table(vera, oleg, guest):
    table = listed_table(vera, oleg)
    vera.ready(table)
    vera.ready(offer_room(vera, guest()))
    assert oleg.ready(table)["match_id"] is None


@pytest.mark.parametrize("accepted", [True, False])
def test_going_back_to_a_match_declines_an_offer(vera, oleg, guest, accepted):
    four = left_a_four(vera, guest)
    offer = offer_room(vera, oleg)
    if accepted:
        vera.ready(offer)
    vera.post(f"/rooms/{four['id']}/join")
    body = {"commitment": offer["next_commitment"]}
    for person in (vera, oleg):
        assert person.call("POST", f"/rooms/{offer['id']}/ready", body).status == 410
    assert oleg.get("/me/ticket")["status"] == "waiting"


def test_so_does_choosing_a_table_once_the_offer_has_come(vera, oleg):
    table = vera.open_room(listed=True, bots=["easy"])
    offer_room(vera, oleg)
    assert vera.ready(table)["match_id"]
    assert [fault.quit for fault in conduct.recent_faults(UUID(vera.id), timezone.now())] == [False]


def test_nobody_goes_back_from_another_match_by_id_or_by_invite(vera, oleg, guest):
    table = start_match(oleg, vera, guest(), listed=True, rules={"seats": 3})
    vera.delete(f"/rooms/{table['id']}/seats/1")
    duel, _ = quick_match(vera, guest())
    for path in (f"/rooms/{table['id']}/join", f"/invites/{table['invite']['code']}/join"):
        assert refused_for(vera.call("POST", path)) == duel["id"]


def test_a_rated_arranged_room_counts_too(vera, oleg, guest):
    backend = Backend(token=new_key())
    arranged = backend.post("/rooms", {"players": [vera.id, oleg.id], "rated_in": "duel"})
    duel, _ = quick_match(vera, guest())
    assert refused_for(ask_ready(vera, arranged)) == duel["id"]
