"""Friends, partners, and those who have just declined each other."""

from uuid import UUID, uuid4

import pytest
from django.utils import timezone

from games.core.models import Match
from games.play.rooms import attendance
from games.social.inbox.reading import read_inboxes
from games.staff import sanctions
from tests.lobby.ratings.scenes import changes
from tests.support.api import play_out
from tests.support.due import run_due
from tests.support.queues import offer_room, pair

pytestmark = pytest.mark.postgresql


def befriend(one, other):
    one.put(f"/me/friends/{other.id}")
    other.put(f"/me/friends/{one.id}")


def ask(person, queue="teams", partner=None, **fields):
    named = {"partner_id": partner.id} if partner else {}
    return person.put("/me/ticket", {"queue": queue, **named, **fields})


def offered(person):
    return person.get("/me/ticket")["room_id"]


def seats_of(*people):
    return [person.room({"id": offered(person)})["your_seats"][0] for person in people]


def partner_requests(person):
    [inbox] = read_inboxes([UUID(person.id)], timezone.now())[0].values()
    return [(each["player"]["name"], each["queue"]) for each in inbox.parts["partner_requests"]]


@pytest.mark.parametrize("queue", ["four", "teams"])
def test_friends_are_not_put_at_one_table_of_four(vera, oleg, guest, queue):
    befriend(vera, oleg)
    for person in (vera, oleg, guest(), guest()):
        ask(person, queue)
    pair()
    assert offered(vera) is None
    ask(guest(), queue)
    pair()
    assert [bool(offered(vera)), bool(offered(oleg))] == [True, False]


def test_friends_may_duel(vera, oleg):
    befriend(vera, oleg)
    assert offer_room(vera, oleg)["rated"]


def test_two_who_name_each_other_are_partners_however_often(vera, oleg, guest):
    befriend(vera, oleg)
    for _ in range(5):
        others = [guest(), guest()]
        assert ask(vera, partner=oleg)["awaits_partner"]
        for other in others:
            ask(other)
        pair()
        assert (offered(vera), partner_requests(oleg)) == (None, [("Vera", "teams")])
        ticket = ask(oleg, partner=vera)
        assert (ticket["partner_id"], ticket["awaits_partner"]) == (vera.id, False)
        assert partner_requests(oleg) == partner_requests(vera) == []
        pair()
        hers, his = seats_of(vera, oleg)
        assert abs(hers - his) == 2
        room = {"id": offered(vera)}
        for person in (vera, oleg, *others):
            match_id = person.ready(room)["match_id"]
        sanctions.abandon_match(
            room_id=UUID(room["id"]), match_id=UUID(match_id), now=timezone.now()
        )


def test_a_chosen_partners_forfeit_costs_both(vera, oleg, guest):
    befriend(vera, oleg)
    people = [vera, oleg, guest(), guest()]
    for person, partner in zip(people, (oleg, vera, None, None), strict=True):
        ask(person, partner=partner)
    pair()
    room, seats = {"id": offered(vera)}, seats_of(*people)
    for person in people:
        match_id = person.ready(room)["match_id"]
    vera.delete(f"/rooms/{room['id']}/seats/{seats[0]}")
    play_out(match_id, *people[1:], while_waiting=lambda match_id: bot_moves(match_id, seats[0]))
    rated = changes(oleg, match_id)
    assert [rated[seat][1] for seat in seats] == [1475, 1475, 1500, 1500]


def bot_moves(match_id, seat):
    if seat in Match.objects.get(pk=match_id).waiting:
        run_due(match_id)


def test_partners_can_play_bots(vera, oleg):
    befriend(vera, oleg)
    ask(vera, partner=oleg, bots_after=0)
    pair()
    assert offered(vera) is None
    ask(oleg, partner=vera, bots_after=0)
    pair()
    hers, his = seats_of(vera, oleg)
    assert abs(hers - his) == 2


def test_a_partner_is_a_friend_in_a_queue_with_teams(vera, oleg):
    def refusal(queue, partner_id):
        answer = vera.call("PUT", "/me/ticket", {"queue": queue, "partner_id": partner_id})
        return [(each["field"], each["code"]) for each in answer.body["errors"]]

    for stranger in (oleg.id, vera.id, str(uuid4())):
        assert refusal("teams", stranger) == [("partner_id", "not_a_friend")]
    befriend(vera, oleg)
    assert refusal("four", oleg.id) == [("partner_id", "no_teams")]


@pytest.mark.parametrize("path", ["/me/friends/{}", "/me"])
def test_the_ticket_ends_with_the_friendship(vera, oleg, path):
    befriend(vera, oleg)
    ask(vera, partner=oleg)
    oleg.delete(path.format(vera.id))
    assert vera.call("GET", "/me/ticket").status == 404


@pytest.mark.parametrize("way", ["declines", "lets it lapse"])
def test_a_declined_opponent_is_not_offered_again_for_a_minute(vera, oleg, later, way):
    room = offer_room(vera, oleg)
    if way == "declines":
        vera.delete("/me/ticket")
    else:
        oleg.ready(room)
        later(seconds=21)
        attendance.unseat_unready(timezone.now())
    ask(vera, "duel")
    for seconds, again in [(0, False), (29, False), (29, False), (3, True)]:
        later(seconds=seconds)
        pair()
        assert bool(offered(vera)) == bool(offered(oleg)) == again
