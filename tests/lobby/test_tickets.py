"""Quick match, from the ticket to the first deal."""

from datetime import datetime, timedelta
from uuid import UUID, uuid4

import pytest
from django.utils import timezone

from accounts.models import Token
from games.core import outages
from games.core.models import Node, Presence, Queue, Room
from games.lobby.models import Ticket
from games.lobby.ratings.models import Rating
from games.play.rooms import attendance
from games.staff import sanctions
from tests.support.backstage import switch_maintenance
from tests.support.queues import offer_room, pair, quick_match

pytestmark = pytest.mark.postgresql

DUEL = {"queue": "duel"}


def seconds_until(moment):
    return (datetime.fromisoformat(moment) - timezone.now()).total_seconds()


def status(person):
    answer = person.call("GET", "/me/ticket")
    return answer.body["status"] if answer.status == 200 else None


def let_time_run_out(later):
    later(seconds=21)
    attendance.unseat_unready(timezone.now())


def test_the_first_queues_and_who_waits_in_them(vera, stranger):
    vera.put("/me/ticket", {"queue": " Teams "})
    queues = {queue.pop("name"): queue for queue in stranger.get("/queues")["results"]}
    presets = {each["name"]: each["rules"] for each in stranger.get("/config")["presets"]}
    assert [queue["waiting"] for queue in queues.values()] == [0, 0, 0, 1]
    assert {name: queue["rules"] for name, queue in queues.items()} == {
        "duel": presets["duel"],
        "duel_transfer": presets["duel"] | {"transfer": True},
        "four": presets["quick"],
        "teams": presets["teams"],
    }


def test_a_repeat_keeps_the_place_and_another_queue_replaces_it(vera, later):
    ticket = vera.put("/me/ticket", DUEL)
    later(seconds=5)
    assert vera.put("/me/ticket", DUEL) == vera.get("/me/ticket") == ticket
    assert vera.put("/me/ticket", {"queue": "four"})["since"] > ticket["since"]
    assert vera.call("PUT", "/me/ticket", {"queue": "chess"}).problem == (400, "invalid")
    assert vera.get("/me/ticket")["queue"] == "four"
    for _ in range(2):
        vera.delete("/me/ticket")
    assert status(vera) is None


def test_two_are_offered_a_rated_room_with_no_host_and_accept_with_ready(vera, oleg):
    room = offer_room(vera, oleg)
    assert (room["queue"], room["rated"], room["listed"]) == ("duel", True, False)
    assert (room["invite"], [seat["rating"] for seat in room["seats"]]) == (None, [1500, 1500])
    ticket, path = oleg.get("/me/ticket"), f"/rooms/{room['id']}"
    assert oleg.put("/me/ticket", DUEL | {"bots_after": 0}) == ticket
    for person in (vera, oleg):
        assert person.call("POST", f"{path}/invite").problem == (403, "host_only")
        assert person.call("PATCH", path, {"listed": True}).problem == (403, "host_only")
    assert vera.ready(room)["ready_by"] == room["ready_by"]
    assert oleg.ready(room)["ready_by"] is None
    assert (status(vera), status(oleg)) == (None, None)
    refused = vera.call("PUT", "/me/ticket", DUEL)
    assert (refused.problem, refused.body["room_id"]) == ((409, "match_in_play"), room["id"])


@pytest.mark.parametrize("way", ["cancel", "leave", "switch", "dawdle", "erase", "ban"])
def test_whoever_is_not_at_fault_waits_again_in_their_old_place(vera, oleg, guest, later, way):
    room = offer_room(vera, oleg)
    since, [seat] = vera.get("/me/ticket")["since"], oleg.room(room)["your_seats"]
    vera.ready(room)
    {
        "cancel": lambda: oleg.delete("/me/ticket"),
        "leave": lambda: oleg.delete(f"/rooms/{room['id']}/seats/{seat}"),
        "switch": lambda: oleg.put("/me/ticket", {"queue": "four"}),
        "dawdle": lambda: let_time_run_out(later),
        "erase": lambda: oleg.delete("/me"),
        "ban": lambda: sanctions.ban(
            player_id=UUID(oleg.id), until=None, reason="", now=timezone.now()
        ),
    }[way]()
    assert vera.room(room)["status"] == "closed"
    for _ in ("before the matcher has looked", "and after"):
        ticket = vera.get("/me/ticket")
        assert (ticket["status"], ticket["room_id"], ticket["since"]) == ("waiting", None, since)
        assert status(oleg) == ("waiting" if way == "switch" else None)
        pair()
    assert offer_room(guest())["id"] == vera.get("/me/ticket")["room_id"]


def test_a_ticket_lives_while_it_is_read_or_a_socket_is_open(vera, oleg, guest, later):
    gone = guest()
    for person, queue in ((vera, "duel"), (oleg, "four"), (gone, "four")):
        person.put("/me/ticket", {"queue": queue})
    node = Node.objects.create(id=uuid4(), seen_at=timezone.now())
    token = Token.objects.get(player=oleg.id)
    Presence.objects.create(id=uuid4(), node=node, player_id=oleg.id, token=token)
    later(seconds=20)
    vera.get("/me/ticket")
    later(seconds=20)
    assert status(gone) is None
    pair()
    assert [status(person) for person in (vera, oleg, gone)] == ["waiting", "waiting", None]


def test_an_outage_costs_nobody_their_ticket_or_their_room(vera, oleg, guest, later):
    room, waiter = offer_room(vera, oleg), guest()
    waiter.put("/me/ticket", DUEL)
    outages.note_alive("web", timezone.now())
    later(minutes=10)
    for _ in ("while it is down", "once it is back"):
        pair()
        attendance.unseat_unready(timezone.now())
        attendance.unseat_absent(timezone.now())
        outages.note_alive("web", timezone.now())
    assert [status(person) for person in (vera, oleg, waiter)] == ["matched", "matched", "waiting"]
    left = datetime.fromisoformat(vera.room(room)["ready_by"]) - timezone.now()
    assert left == timedelta(seconds=20)


def test_unlike_players_are_paired_only_after_a_wait(vera, oleg, later):
    Rating.objects.create(player_id=vera.id, queue_id="duel", value=2600)
    for person in (vera, oleg):
        person.put("/me/ticket", DUEL)
    for expected in ("waiting", "matched"):
        later(seconds=16)
        pair()
        assert (status(vera), status(oleg)) == (expected, expected)


def test_bots_fill_an_unrated_table_after_the_wait(vera, later):
    vera.put("/me/ticket", {"queue": "teams", "bots_after": 10})
    pair()
    assert status(vera) == "waiting"
    later(seconds=10)
    pair()
    room = vera.ready({"id": vera.get("/me/ticket")["room_id"]})
    assert (room["rated"], room["in_play"]) == (False, True)
    assert [seat["bot"] for seat in room["seats"] if not seat["player"]] == ["standard"] * 3


def test_two_who_have_shared_three_rated_matches_are_kept_apart_for_a_day(vera, oleg, later):
    later(seconds=0)
    for _ in range(3):
        assert vera.get("/me/matchmaking")["met_too_often"] == []
        vera.resign(quick_match(vera, oleg)[0]["match_id"])
    [met] = vera.get("/me/matchmaking")["met_too_often"]
    assert (met["player"]["id"], seconds_until(met["until"])) == (oleg.id, 24 * 3600)
    for expected in ("waiting", "matched"):
        for person in (vera, oleg):
            person.put("/me/ticket", DUEL)
        pair()
        assert status(vera) == expected
        later(hours=24)


def test_a_retired_queue_takes_no_tickets_and_drops_those_it_had(vera, stranger):
    vera.put("/me/ticket", DUEL)
    Queue.objects.filter(name="duel").update(retired=True)
    assert (status(vera), len(stranger.get("/queues")["results"])) == (None, 3)
    assert vera.call("PUT", "/me/ticket", DUEL).problem == (400, "invalid")
    pair()
    assert not Ticket.objects.exists()


def test_a_third_fault_in_ten_rooms_means_a_wait_that_grows(vera, guest, later):
    def fault(quitting):
        if quitting:
            room, people = quick_match(vera, guest())
            vera.delete(f"/rooms/{room['id']}/seats/{people.index(vera)}")
        else:
            offer_room(vera, other := guest())
            for person in (vera, other):
                person.delete("/me/ticket")

    later(seconds=0)
    fault(False)
    assert vera.get("/me/matchmaking")["next_cooldown"] == 0
    fault(True)
    for wait in (120, 240):
        told = vera.get("/me/matchmaking")
        assert (told["cooling_down_until"], told["next_cooldown"]) == (None, wait)
        fault(wait == 120)
        assert seconds_until(vera.get("/me/matchmaking")["cooling_down_until"]) == wait
        refused = vera.call("PUT", "/me/ticket", DUEL)
        assert (refused.problem, refused.body["retry_after"]) == ((429, "cooling_down"), wait)
        later(seconds=wait)
    assert vera.put("/me/ticket", DUEL)["status"] == "waiting"


def test_a_rematch_is_not_rated(vera, oleg):
    room, _ = quick_match(vera, oleg)
    again = {"commitment": room["next_commitment"], "abandon": room["match_id"]}
    assert vera.call("POST", f"/rooms/{room['id']}/ready", again).problem == (409, "match_in_play")
    vera.resign(room["match_id"])
    assert vera.ready(room)["rated"]
    assert not oleg.ready(room)["rated"]
    assert list(Room.objects.get().matches.order_by("number").values_list("rated", flat=True)) == [
        True,
        False,
    ]


@pytest.mark.parametrize("why", ["banned", "maintenance", "back in a rated match"])
def test_a_ticket_that_cannot_be_paired_is_not_counted_even_before_the_next_wave(guest, why):
    room, [torn, other, *_] = quick_match(*(guest() for _ in range(4)), queue="four")
    torn.delete(f"/rooms/{room['id']}/seats/0")
    torn.put("/me/ticket", DUEL)
    assert other.get("/queues")["results"][0]["waiting"] == 1
    if why == "banned":
        sanctions.ban(player_id=UUID(torn.id), until=None, reason="", now=timezone.now())
    elif why == "maintenance":
        switch_maintenance(True)
    else:
        torn.post(f"/rooms/{room['id']}/join")
    assert other.get("/queues")["results"][0]["waiting"] == 0
