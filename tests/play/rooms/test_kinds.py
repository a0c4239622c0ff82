"""What a kind of room says is all that the services and the views go by."""

import pytest

from games.core.models.kinds import KINDS, RoomKind
from tests.support.api import start_match


class Tournament(RoomKind):
    has_host = False
    may_abandon = False

    def may_resign(self, rules):
        return rules.seats == 2


@pytest.fixture
def room(monkeypatch, vera, oleg):
    monkeypatch.setitem(KINDS, "online", Tournament())
    return start_match(vera, oleg, rules={"seats": 3}, bots=["easy"])


def test_with_no_host_nobody_has_a_hosts_rights(room, vera):
    assert vera.call("POST", f"/rooms/{room['id']}/invite").problem == (403, "host_only")


def test_a_match_that_cannot_be_resigned_or_abandoned(room, vera):
    assert not vera.view(room["match_id"])["legal"]["resign"]
    resign = vera.call("POST", f"/matches/{room['match_id']}/moves", {"after": 1, "type": "resign"})
    assert resign.problem == (409, "leave_instead")
    again = {"commitment": room["next_commitment"], "abandon": room["match_id"]}
    assert vera.call("POST", f"/rooms/{room['id']}/ready", again).problem == (409, "match_in_play")
