"""Real processes, real sockets and a real Celery worker."""

from datetime import timedelta

import pytest

from tests.support import backstage
from tests.support.api import some_move, start_match
from tests.support.lean import lean_service
from tests.support.sockets import Socket

pytestmark = pytest.mark.postgresql


def play_to_the_end(*sockets):
    while True:
        newest = max(socket.match["seq"] for socket in sockets)
        views = [socket.reach(newest) for socket in sockets]
        if all(view["status"] == "finished" for view in views):
            return
        movers = [socket for socket in sockets if some_move(socket.match)]
        if movers:
            assert movers[0].move(some_move(movers[0].match))["type"] == "update"
        elif all(view["seq"] == newest for view in views):
            sockets[0].reach(newest + 1)


def test_two_people_and_two_bots_finish_a_match(service, tmp_path):
    installation, node = service
    vera, oleg = node.guest("Vera"), node.guest("Oleg")
    room = vera.open_room(preset="table", rules={"penalty_limit": 2}, bots=["easy", "standard"])
    oleg.join(room)
    with Socket(node, room["id"]) as hers, Socket(node, room["id"]) as his:
        hers.hello(vera.token)
        his.hello(oleg.token)
        vera.ready(room, entropy="a1")
        oleg.ready(room, entropy="b2")
        hers.reach(1)
        his.reach(1)
        play_to_the_end(hers, his)

    match_id = hers.match["id"]
    assert hers.events == vera.get(f"/matches/{match_id}/events")["results"]
    assert his.match == oleg.view(match_id)
    assert {event["by"] for event in his.events} == {"player", "bot:easy", "bot:standard"}

    record = tmp_path / "record.json"
    headers = {"Authorization": f"Bearer {vera.token}"}
    record.write_bytes(node.http.get(f"/api/v1/matches/{match_id}/record", headers=headers).content)
    [key] = vera.get("/keys")["results"]
    installation.run("verify", record, "--key", key["public_key"], "--head", his.match["head"])


def test_a_match_goes_on_after_everything_is_killed_in_a_bots_turn(tmp_path):
    with lean_service(tmp_path, DURAK_BOT_DELAY_MS="3000") as (installation, node):
        vera = node.guest()
        room = start_match(vera, mode="computer")
        view = vera.view(room["match_id"])
        while some_move(view):
            view = vera.move(view)
        for process in installation.processes:
            process.kill()

        for process in installation.processes:
            if process.env:
                process.env["DURAK_BOT_DELAY_MS"] = "0"
            process.start()
        node.backstage(backstage.bring_work_forward, view["id"], timedelta(minutes=1))
        with Socket(node, room["id"]) as socket:
            socket.hello(vera.token, match_id=view["id"], after=view["seq"])
            play_to_the_end(socket)
        assert socket.events[0]["by"] == "bot:standard"


def test_expert_and_master_play_their_own_moves_through_the_search_queue(service):
    installation, node = service
    installation.run("warm")
    vera = node.guest()
    room = start_match(vera, mode="computer", rules={"seats": 3}, bots=["expert", "master"])
    with Socket(node, room["id"]) as socket:
        socket.hello(vera.token, match_id=room["match_id"], after=0)
        play_to_the_end(socket)
    assert {"bot:expert", "bot:master"} <= {event["by"] for event in socket.events}
