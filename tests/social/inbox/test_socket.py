"""`InboxSocket` itself fails on a frame that repeats the last."""

import pytest

from tests.support import backstage
from tests.support.api import some_move, start_match
from tests.support.lean import LeanInstallation, lean_service
from tests.support.processes import needs_postgresql, wait_until
from tests.support.sockets import InboxSocket, Socket

pytestmark = pytest.mark.postgresql


def turns_by_rest(person):
    return sorted(room["id"] for room in person.get("/rooms")["results"] if room["your_turn"])


def play_and_compare(room, people, inboxes, moves):
    for _ in range(moves):
        for person, inbox in zip(people, inboxes, strict=True):
            inbox.reach(your_turn=turns_by_rest(person))
        views = [(person, person.view(room["match_id"])) for person in people]
        mover, view = next(pair for pair in views if some_move(pair[1]))
        mover.move(view)


def offered(inbox):
    inbox.until(lambda frame: frame["ticket"] and frame["ticket"]["room_id"])
    return {"id": inbox.inbox["ticket"]["room_id"]}


def test_your_turn_follows_the_list_of_rooms_in_rooms_joined_after_hello(node, inbox_of):
    people = [node.guest() for _ in range(3)]
    inboxes = [inbox_of(person) for person in people]
    assert not any(inboxes[0].inbox.values())
    room = start_match(*people, rules={"seats": 3, "throw_order": "open"})
    play_and_compare(room, people, inboxes, moves=12)

    waited_for = next(seat for seat, person in enumerate(people) if turns_by_rest(person))
    second_device = inbox_of(people[waited_for])
    assert second_device.inbox["your_turn"] == [room["id"]]
    people[waited_for].delete(f"/rooms/{room['id']}/seats/{waited_for}")
    second_device.reach(your_turn=[])


def test_a_ticket_is_followed_through_a_declined_room_to_its_match(node, inbox_of):
    vera, oleg, nina = (node.guest() for _ in range(3))
    inbox = inbox_of(vera)
    waiting = vera.put("/me/ticket", {"queue": "duel"})
    inbox.reach(ticket=waiting)
    oleg.put("/me/ticket", {"queue": "duel"})
    offered(inbox)
    oleg.delete("/me/ticket")
    inbox.reach(ticket=waiting)

    nina.put("/me/ticket", {"queue": "duel"})
    room = offered(inbox)
    for person in (vera, nina):
        person.ready(room)
    inbox.reach(ticket=None, your_turn=turns_by_rest(vera))


def test_it_answers_and_closes_as_a_rooms_socket_does(node, inbox_of):
    vera, oleg = node.guest(), node.guest()
    inbox = inbox_of(vera)
    for frame, answer in [
        ({"type": "ping"}, "pong"),
        ({"type": "react", "code": "oops"}, "problem"),
        ({"type": "hello", "token": vera.token}, "problem"),
    ]:
        inbox.send(**frame, id="1")
        assert inbox.receive()["type"] == answer
    node.backstage(backstage.ban, vera.id, None, "spam")
    assert inbox.close_code() == 4403

    inbox = inbox_of(oleg)
    oleg.delete("/me")
    assert inbox.close_code() == 4401
    for first, code in [({"type": "ping"}, 4408), ({"type": "hello", "token": vera.token}, 4403)]:
        with InboxSocket(node) as socket:
            socket.send(**first)
            assert socket.close_code() == code


def test_a_move_costs_no_read_and_a_closed_inbox_leaves_nothing_behind(node):
    people = [node.guest(), node.guest()]
    room = start_match(*people)
    with InboxSocket(node) as first, InboxSocket(node) as second:
        inboxes = [first.hello(people[0].token), second.hello(people[1].token)]
        play_and_compare(room, people, inboxes, moves=2)
        node.backstage(backstage.break_inbox_reads, True)
        try:
            play_and_compare(room, people, inboxes, moves=8)
        finally:
            node.backstage(backstage.break_inbox_reads, False)
    names = [room["id"], *(person.id for person in people)]
    wait_until(lambda: not node.backstage(backstage.traces_of_sockets, names))


def test_the_sweep_makes_up_for_lost_messages_and_stopping_sends_the_socket_away(tmp_path):
    settings = {
        "DJANGO_SETTINGS_MODULE": "tests.play.sockets.lossy_settings",
        "DURAK_SWEEP_SECONDS": "0.1",
    }
    with LeanInstallation(tmp_path, **settings) as installation:
        node = installation.serve()
        people = [node.guest(), node.guest()]
        with InboxSocket(node) as first, InboxSocket(node) as second:
            inboxes = [first.hello(people[0].token), second.hello(people[1].token)]
            play_and_compare(start_match(*people), people, inboxes, moves=8)
            first.reach(ticket=people[0].put("/me/ticket", {"queue": "duel"}))
            node.child.terminate()
            assert first.close_code() == 1012


@needs_postgresql
def test_it_follows_another_nodes_moves_even_while_redis_is_down(tmp_path):
    with lean_service(tmp_path) as (installation, node):
        other, redis = installation.serve(), installation.processes[0]
        people = [node.guest(), node.guest()]
        with InboxSocket(other) as first, InboxSocket(other) as second:
            inboxes = [first.hello(people[0].token), second.hello(people[1].token)]
            play_and_compare(start_match(*people), people, inboxes, moves=4)
            redis.kill()
            play_and_compare(start_match(*people), people, inboxes, moves=4)


def test_the_notice_comes_in_each_sockets_language_and_maintenance_with_it(node, far_node, request):
    vera = node.guest()
    request.addfinalizer(lambda: node.backstage(backstage.switch_maintenance, False))
    with InboxSocket(far_node) as english, InboxSocket(far_node, "?language=uk") as ukrainian:
        english.hello(vera.token), ukrainian.hello(vera.token)
        node.backstage(backstage.write_notice, {"en": "Soon"})
        ukrainian.reach(notice="Soon")
        node.backstage(backstage.write_notice, {"en": "Soon", "uk": "Скоро"})
        ukrainian.reach(notice="Скоро")
        node.backstage(backstage.switch_maintenance, True)
        assert english.receive()["notice"] == "Soon"
        english.reach(notice=None, maintenance=True)


def test_rooms_say_who_watches_whether_a_match_is_on_and_when_to_be_ready_by(node, inbox_of):
    vera, oleg, nina = (node.guest() for _ in range(3))
    vera.open_room("computer")
    inbox, room = inbox_of(vera), start_match(vera, oleg, listed=True)
    shown = {"id": room["id"], "in_play": True, "ready_by": None, "watchers": 0}
    inbox.reach(rooms=[shown])
    with Socket(node, room["id"]) as one, Socket(node, room["id"]) as again:
        one.watch(nina.token), again.watch(nina.token)
        inbox.reach(rooms=[shown | {"watchers": 1}])
    inbox.reach(rooms=[shown])
    oleg.resign(room["match_id"])
    inbox.reach(rooms=[shown | {"in_play": False}])
    inbox.reach(rooms=[shown | {"in_play": False, "ready_by": oleg.ready(room)["ready_by"]}])
    for seat, person in enumerate((vera, oleg)):
        person.delete(f"/rooms/{room['id']}/seats/{seat}")
    inbox.reach(rooms=[])
