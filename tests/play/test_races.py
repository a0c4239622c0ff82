"""Real threads, each with its own connection, let go at the same moment."""

from functools import partial

import pytest

from games.core.models import LogEntry, Match, Room
from games.play.matches import moves
from games.proof.verify import verify
from tests.support.api import some_move, start_match
from tests.support.threads import at_once

pytestmark = pytest.mark.django_db(transaction=True)


def statuses(answers):
    return sorted(answer.status for answer in answers)


def leader_of(room, *people):
    view = people[0].view(room["match_id"])
    leader = people[view["hand"]["turn"]]
    return partial(leader.call, "POST", f"/matches/{view['id']}/moves"), leader.view(view["id"])


def test_rival_moves_at_one_seq_have_one_winner(vera, oleg):
    send, view = leader_of(start_match(vera, oleg), vera, oleg)
    leads = [{"after": 1, "type": "attack", "cards": [card]} for card in view["cards"]]
    assert statuses(at_once(*(partial(send, lead) for lead in leads))) == [200] + [409] * 5
    assert LogEntry.objects.count() == 2


def test_one_move_sent_many_times_at_once_is_made_once(vera, oleg):
    send, view = leader_of(start_match(vera, oleg), vera, oleg)
    assert statuses(at_once(*[partial(send, some_move(view))] * 6)) == [200] * 6
    assert LogEntry.objects.count() == 2


def test_simultaneous_joins_never_share_a_seat(vera, guest):
    room = vera.open_room(preset="table")
    join = f"/invites/{room['invite']['code']}/join"
    answers = at_once(*(partial(guest().call, "POST", join) for _ in range(7)))
    assert statuses(answers) == [200] * 3 + [409] * 4
    seats = sorted(answer.body["your_seats"] for answer in answers if answer.status == 200)
    assert seats == [[1], [2], [3]]


def test_simultaneous_ready_calls_start_exactly_one_match(guest):
    people = [guest() for _ in range(4)]
    room = people[0].open_room(preset="table")
    for person in people:
        person.join(room)
    ready = f"/rooms/{room['id']}/ready", {"commitment": room["next_commitment"]}
    answers = at_once(*(partial(person.call, "POST", *ready) for person in people * 2))
    assert statuses(answers) == [200] * 8
    assert Match.objects.count() == 1


@pytest.mark.parametrize(
    ("body", "headers"),
    [({"mode": "online"}, {"Idempotency-Key": "k"}), ({"mode": "computer", "resume": True}, {})],
)
def test_a_request_sent_many_times_at_once_makes_one_room(vera, body, headers):
    answers = at_once(*[partial(vera.call, "POST", "/rooms", body, headers=headers)] * 5)
    assert {answer.body["id"] for answer in answers} == {str(Room.objects.get().id)}


def test_resigning_leaving_and_a_new_round_at_once_never_deadlock(guest):
    for _ in range(5):
        vera, oleg = guest(), guest()
        room = start_match(vera, oleg)
        match_id = room["match_id"]
        vera.ready(room, abandon=match_id)
        agree = {"commitment": room["next_commitment"], "abandon": match_id}
        answers = at_once(
            partial(
                vera.call, "POST", f"/matches/{match_id}/moves", {"after": 1, "type": "resign"}
            ),
            partial(oleg.call, "POST", f"/rooms/{room['id']}/ready", agree),
            partial(oleg.call, "DELETE", f"/rooms/{room['id']}/seats/1"),
            partial(vera.call, "PATCH", "/me", {"name": "Vera"}),
        )
        assert max(statuses(answers)) < 500
        assert verify(vera.get(f"/matches/{match_id}/record")).holds


def test_moves_that_share_a_commit_each_get_their_own_answer(guest):
    pairs = [(guest(), guest()) for _ in range(6)]
    turns = [leader_of(start_match(*pair), *pair) for pair in pairs]
    answers = at_once(*(partial(send, some_move(view)) for send, view in turns))
    shown = [(answer.body["match"]["id"], answer.body["match"]["seq"]) for answer in answers]
    assert shown == [(view["id"], 2) for _, view in turns]
    assert LogEntry.objects.count() == 12


def test_a_fault_in_a_shared_commit_leaves_each_move_to_be_made_alone(vera, oleg, monkeypatch):
    def fail(decisions):
        raise ValueError("another room's move is broken")

    send, view = leader_of(start_match(vera, oleg), vera, oleg)
    monkeypatch.setattr(moves, "commit_together", fail)
    assert send(some_move(view)).status == 200
    assert LogEntry.objects.count() == 2
