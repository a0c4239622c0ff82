from uuid import uuid4

import pytest

from tests.staff.scenes import lobby

pytestmark = pytest.mark.postgresql


def joining(person, room):
    return person.call("POST", f"/invites/{room['invite']['code']}/join")


def test_a_block_keeps_two_people_apart_whoever_hosts(vera, oleg, guest):
    vera.put(f"/me/blocks/{oleg.id}")

    assert joining(oleg, vera.open_room()).problem == (409, "blocked")
    assert joining(vera, oleg.open_room()).problem == (409, "blocked")
    assert joining(oleg, lobby(guest(), vera, preset="table")).problem == (409, "blocked")


def test_only_the_blocker_sees_or_lifts_a_block(vera, oleg):
    for _ in range(2):
        assert vera.call("PUT", f"/me/blocks/{oleg.id}").status == 204
    oleg.delete(f"/me/blocks/{vera.id}")

    [block] = vera.get("/me/blocks")["results"]
    assert block["player"] == {"id": oleg.id, "name": "Oleg", "avatar": None}
    assert oleg.get("/me/blocks")["results"] == []
    for _ in range(2):
        assert vera.call("DELETE", f"/me/blocks/{oleg.id}").status == 204
    assert joining(oleg, vera.open_room()).status == 200


def test_a_block_needs_someone_else(vera):
    assert vera.call("PUT", f"/me/blocks/{vera.id}").problem == (400, "invalid")
    assert vera.call("PUT", f"/me/blocks/{uuid4()}").problem == (404, "not_found")
