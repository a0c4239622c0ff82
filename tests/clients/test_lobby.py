"""Each library's inbox, watching and quick match, on a network that fails."""

import pytest

from tests.clients.apps import Failure
from tests.clients.gateway import refusal
from tests.support.api import some_move, start_match
from tests.support.processes import wait_until


def signed_in(node, phone):
    """The phone's player, to act as directly."""
    session = phone.call("create_guest")
    person = node.app(session["token"])
    person.id = session["player"]["id"]
    return person


def test_an_inbox_catches_up_after_a_break_and_closes_with_its_player(node, gateway, phone):
    vera, oleg = signed_in(node, phone), node.guest("Oleg")

    def showing(part):
        told = phone.until(lambda told: told["contents"] and told["contents"][part], "inbox_state")
        return told["contents"]

    phone.do("open_inbox")
    oleg.put(f"/me/friends/{vera.id}")
    assert [each["name"] for each in showing("friend_requests")["friend_requests"]] == ["Oleg"]
    with gateway.no_sockets():
        phone.until(lambda told: told["status"] == "connecting", "inbox_state")
        vera.put(f"/me/friends/{oleg.id}")
        oleg.post(f"/rooms/{oleg.open_room()['id']}/invitations", {"player_id": vera.id})
    assert (contents := showing("invitations")) == {
        "ticket": None,
        "partner_requests": [],
        "offers": [],
        "invitations": vera.get("/me/invitations")["results"],
        "friend_requests": [],
        "friends_online": [],
        "friends_tag": contents["friends_tag"],
        "invited": [],
        "rooms": [],
        "tournaments": [],
        "your_turn": [],
        "notice": None,
        "maintenance": False,
    }
    vera.delete("/me")
    closed = phone.until(lambda told: told["status"] == "closed", "inbox_state")
    assert closed["why_closed"] == "unauthenticated"


def test_a_watcher_misses_no_event_in_a_break_and_follows_a_rematch(node, gateway, phone):
    signed_in(node, phone)
    people = [node.guest(), node.guest()]
    room = start_match(*people)

    def play():
        mover = people[people[0].view(room["match_id"])["hand"]["turn"]]
        return mover.move(mover.view(room["match_id"]))

    phone.do("watch", room_id=room["id"], invite=room["invite"]["url"])
    phone.reach(people[0].view(room["match_id"]))
    phone.reach(play())
    with gateway.no_sockets():
        phone.until(lambda state: state["status"] == "connecting")
        last = [play(), play()][-1]
    view = phone.reach(last)["match"]
    assert (view["you"], view["cards"], some_move(view)) == (None, [], None)

    people[0].resign(room["match_id"])
    rematch = [person.ready(room) for person in people][-1]["match_id"]
    events = phone.reach(people[0].view(rematch))["events"]
    places = [(event["match_id"], event["seq"]) for event in events]
    assert places == [*((room["match_id"], seq) for seq in (2, 3, 4, 5)), (rematch, 1)]
    people[0].post(f"/rooms/{room['id']}/invite")
    assert phone.until(lambda state: state["status"] == "closed")["why_closed"] == "no_seat"


def test_a_search_outlasts_a_declined_room_and_breaks_and_its_deal_is_proven(node, gateway, phone):
    signed_in(node, phone)
    oleg, nina = node.guest(), node.guest()

    def at(stage):
        return phone.until(lambda search: search["stage"] == stage, "search_state")

    phone.do("quick_match", queue="duel")
    oleg.put("/me/ticket", {"queue": "duel"})
    assert 0 < at("offered")["seconds_left"] <= 20
    oleg.delete("/me/ticket")
    at("waiting")

    with gateway.no_sockets():
        nina.put("/me/ticket", {"queue": "duel"})
        wait_until(lambda: nina.get("/me/ticket")["room_id"])
    room = at("offered")["room"]
    gateway.once("/ready", "lose_reply")
    phone.do("accept")
    at("accepted")
    with gateway.no_sockets():
        match_id = nina.ready(room)["match_id"]
    assert at("started")["room"]["match_id"] == match_id

    phone.open(room)
    nina.resign(match_id)
    assert phone.until(lambda state: state["proofs"])["proofs"][0]["verdict"] == "fair"

    phone.do("quick_match", queue="duel")
    phone.do("cancel")
    assert at("cancelled")["ticket"] is None
    assert gateway.called("DELETE /me/ticket")


def test_a_search_keeps_its_partner_through_a_break_until_the_friendship_ends(node, gateway, phone):
    vera, oleg = signed_in(node, phone), node.guest("Oleg")
    vera.put(f"/me/friends/{oleg.id}")
    oleg.put(f"/me/friends/{vera.id}")
    oleg.put("/me/ticket", {"queue": "teams", "partner_id": vera.id})
    phone.do("open_inbox")
    contents = phone.until(lambda told: told["contents"], "inbox_state")["contents"]
    [request] = contents["partner_requests"]

    phone.do("quick_match", queue=request["queue"], partner_id=request["player"]["id"])
    ticket = phone.until(lambda search: search["ticket"], "search_state")["ticket"]
    assert (ticket["partner_id"], ticket["awaits_partner"]) == (oleg.id, False)
    with gateway.no_sockets():
        oleg.delete("/me/ticket")
    search = phone.until(lambda search: search["ticket"]["awaits_partner"], "search_state")
    assert search["ticket"] == ticket | {"awaits_partner": True}

    oleg.delete(f"/me/friends/{vera.id}")
    phone.until(lambda search: search["stage"] == "lost", "search_state")


def test_accepting_from_within_another_public_match_ends_the_search(node, gateway, phone):
    vera, oleg = signed_in(node, phone), node.guest()
    phone.do("quick_match", queue="duel")
    oleg.put("/me/ticket", {"queue": "duel"})
    phone.until(lambda search: search["stage"] == "offered", "search_state")

    # A real match would race with the matcher, which calls the offer off.
    elsewhere = vera.open_room()["id"]
    gateway.once("/ready", refusal(409, "match_in_play", room_id=elsewhere))
    with pytest.raises(Failure, match=elsewhere):
        phone.do("accept")
    phone.until(lambda search: search["stage"] == "lost", "search_state")
    assert len(gateway.called("/ready")) == 1
    for person in (oleg, vera):
        person.delete("/me/ticket")


def test_a_match_that_starts_before_the_searchs_socket_opens_is_not_lost(node, gateway, phone):
    vera, oleg = signed_in(node, phone), node.guest()
    for person in (vera, oleg):
        person.put("/me/ticket", {"queue": "duel"})
    room = vera.ready({"id": wait_until(lambda: vera.get("/me/ticket")["room_id"])})
    with gateway.no_sockets():
        phone.do("quick_match", queue="duel")
        oleg.ready(room)
    ended = phone.until(lambda search: not search["ticket"], "search_state")
    assert (ended["stage"], ended["room"]["id"]) == ("started", room["id"])
