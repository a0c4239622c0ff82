"""More events than fit in a frame. `Socket` itself fails on a gap, a repeat or a wrong `seq`."""

import asyncio
import json
import sqlite3
from contextlib import closing
from datetime import UTC, datetime
from random import Random
from types import SimpleNamespace
from uuid import UUID

import pytest

from games.core.store.loaded import Position
from games.core.store.viewer import WATCHER, Viewer
from games.engine.rules import MOST_HANDS, Rules
from games.play.matches.shapes import events
from games.play.sockets import backlog, frames
from games.play.sockets.outbox import MOST_WAITING_FRAMES, Outbox
from games.proof.chain import Header
from games.proof.shuffle import commitment_to
from tests.random_play import random_move
from tests.support.api import some_move, start_match
from tests.support.lean import LeanInstallation
from tests.support.sockets import Socket


@pytest.fixture(scope="module")
def installation(tmp_path_factory):
    settings = {"DJANGO_SETTINGS_MODULE": "tests.play.sockets.small_frames_settings"}
    with LeanInstallation(tmp_path_factory.mktemp("backlog"), **settings) as installation:
        yield installation


@pytest.fixture(scope="module")
def node(installation):
    return installation.serve()


@pytest.fixture
def people(node):
    return node.guest(), node.guest()


def play_on(match_id, people, moves):
    """Returns the views that the first of them had on the way, by `seq`."""
    view = people[0].view(match_id)
    views = {view["seq"]: view}
    for _ in range(moves):
        mover = people[view["hand"]["turn"] or 0]
        mover.move(mover.view(match_id))
        view = people[0].view(match_id)
        views[view["seq"]] = view
    return views


def test_a_long_backlog_comes_in_parts_each_with_the_view_of_its_time(node, people):
    vera, oleg = people
    room = start_match(vera, oleg, rules={"penalty_limit": 2}, turn_seconds=600)
    match_id = room["match_id"]
    views = play_on(match_id, people, 4)
    oleg.resign(match_id)
    views |= play_on(match_id, people, 5)
    with Socket(node, room["id"]) as socket:
        socket.last_seq[match_id] = 0
        socket.send(type="hello", id="hi", token=vera.token, match_id=match_id, after=0)
        socket.send(type="ping", id="ping")
        first, *rest, last = (socket.receive() for _ in range(6))
        assert socket.receive()["reply_to"] == "ping"

    assert (first["type"], first["reply_to"], first["room"]["id"]) == ("snapshot", "hi", room["id"])
    assert {(each["type"], each["reply_to"], each["room"]) for each in rest} == {
        ("update", None, None)
    }
    for view in (frame["match"] for frame in (first, *rest)):
        assert not any(view["legal"].values())
        assert view == views[view["seq"]] | {
            "legal": view["legal"],
            "deadline": None,
            "deal_at": None,
        }
    assert last["match"] == views[11]
    assert socket.events == vera.get(f"/matches/{match_id}/events")["results"]


def test_a_node_that_has_fallen_behind_catches_up_in_parts(node, people):
    vera, oleg = people
    room = start_match(vera, oleg)
    with Socket(node, room["id"]) as socket:
        socket.hello(vera.token, match_id=room["match_id"], after=0)
        socket.reach(1)
        play_on(room["match_id"], people, 6)
        last = oleg.resign(room["match_id"])["seq"]
        while socket.match["seq"] < last:
            assert len(socket.receive()["events"]) <= 2
    assert socket.match == vera.view(room["match_id"])


def test_a_move_sent_again_long_after_is_answered_after_all_the_parts(node, people):
    room = start_match(*people)
    leader = people[people[0].view(room["match_id"])["hand"]["turn"]]
    with Socket(node, room["id"]) as socket:
        lead = some_move(socket.hello(leader.token).match)
        play_on(room["match_id"], people, 7)
        socket.send(type="move", id="again", match_id=room["match_id"], move=lead)
        while not (frame := socket.receive())["reply_to"]:
            assert len(frame["events"]) <= 2
    assert (frame["events"], frame["match"]) == ([], leader.view(room["match_id"]))


def test_a_part_that_cannot_be_read_closes_the_socket_and_leaves_no_gap(installation, node, people):
    room = start_match(*people)
    play_on(room["match_id"], people, 6)
    with closing(sqlite3.connect(installation.folder / "data/durak.sqlite3")) as database, database:
        database.execute("DROP TRIGGER games_entry_no_update")
        damage = "UPDATE games_entry SET by = 'clock' WHERE match_id = ? AND seq = 5"
        database.execute(damage, [UUID(room["match_id"]).hex])
    with Socket(node, room["id"]) as socket:
        socket.hello(people[0].token, match_id=room["match_id"], after=0)
        assert socket.close_code() == frames.TRY_LATER
    assert socket.match["seq"] == 4


def test_parts_are_made_only_as_the_peer_reads_and_never_fill_the_outbox(monkeypatch):
    made, ahead, sent, count = [], [], [], MOST_WAITING_FRAMES + 1
    monkeypatch.setattr(backlog, "_part", lambda *given: made.append(given[-1]) or str(given[-1]))
    match = SimpleNamespace(id=1, seq=count * backlog.EVENTS_PER_FRAME)

    async def serve():
        done = asyncio.Event()

        async def peer(message):
            await asyncio.sleep(0)
            ahead.append(len(made) - len(sent))
            sent.append(message.get("text") or message["code"])
            if "code" in message:
                done.set()

        outbox = Outbox(peer)
        backlog.send(outbox, "update", match, WATCHER, after=0)
        outbox.put("next")
        outbox.close(frames.ROOM_GONE)
        await done.wait()

    asyncio.run(serve())
    assert sent == [*map(str, made), "next", frames.ROOM_GONE]
    assert (len(made), max(ahead)) == (count, 1)


def test_a_frame_full_of_the_largest_events_is_under_a_mebibyte():
    seed, rules, rng = "5e" * 32, Rules(seats=6, deck=52), Random(0)
    header = Header("", rules, (None,) * 6, commitment_to(seed), ("",) * 6)
    position, steps = Position.opening(header.text(), seed), []
    while not position.state.ended:
        move = random_move(position.state, rng)
        position, step = position.play(move, by="bot:standard", now=datetime.now(UTC))
        steps.append(step)
    told = events(steps, Viewer("seat", (0,), 0))
    largest = max(told, key=lambda event: len(json.dumps(event)))
    frame = frames.frame("update", events=[largest] * backlog.EVENTS_PER_FRAME)
    for_the_view_and_room = MOST_HANDS * 200 + 20_000
    assert len(frame) + for_the_view_and_room < 2**20
