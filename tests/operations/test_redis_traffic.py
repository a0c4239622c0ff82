"""What goes through which Redis."""

import asyncio
import threading

import pytest
import redis

from games.core.realtime.layers import RedisLayer
from games.play.sockets import subscriptions
from tests.support.api import start_match
from tests.support.lean import LeanInstallation
from tests.support.processes import needs_postgresql, postgresql_database, wait_until
from tests.support.sockets import Socket

pytestmark = needs_postgresql

OWN = ("DURAK_TASKS_REDIS_URL", "DURAK_LIMITS_REDIS_URL")


@pytest.fixture(scope="module")
def installation(tmp_path_factory):
    """The sweep is too slow to help."""
    settings = {"DURAK_SWEEP_SECONDS": "600", "DURAK_RATE_LIMITS": "on"}
    folder = tmp_path_factory.mktemp("redis")
    with (
        postgresql_database(migrated=True) as url,
        LeanInstallation(folder, DATABASE_URL=url, **settings) as installation,
    ):
        for name in OWN:
            installation.start_redis()
            installation.env[name] = installation.env["REDIS_URL"]
        installation.start_redis()
        installation.start("worker")
        yield installation
        assert "Traceback" not in installation.logs(), installation.logs()


@pytest.fixture(scope="module")
def node(installation):
    return installation.serve()


def uses(url):
    with redis.Redis.from_url(url) as server:
        given = {name.removeprefix("cmdstat_") for name in server.info("commandstats")}
    return given & {"publish", "lpush", "hincrby", "incrby"}


def test_updates_tasks_and_limits_can_each_have_their_own(installation, node):
    vera = node.guest()
    room = start_match(vera, mode="computer")
    with Socket(node, room["id"]) as socket:
        socket.hello(vera.token)
        while not {"bot:standard", "player"} <= {event["by"] for event in socket.events}:
            if socket.match["hand"]["turn"] == 0:
                vera.move(socket.match)
            socket.reach(socket.match["seq"] + 1)
    updates, tasks, limits = (installation.env[name] for name in ("REDIS_URL", *OWN))
    wait_until(lambda: uses(limits) == {"hincrby", "incrby"})
    assert (uses(updates), uses(tasks)) == ({"publish"}, {"lpush"})


def test_a_node_hears_its_own_news_once_whether_or_not_another_listens(installation, node):
    vera, oleg = node.guest(), node.guest()
    room = start_match(vera, oleg)

    def reactions_heard_by(*sockets):
        for code in ("good_move", "thanks"):
            vera.post(f"/rooms/{room['id']}/reactions", {"code": code})
            for socket in sockets:
                yield socket.until(lambda frame: frame["reaction"])["reaction"]["code"]

    other_node = installation.serve()
    with Socket(node, room["id"]) as near, Socket(other_node, room["id"]) as far:
        near.hello(oleg.token)
        assert list(reactions_heard_by(near)) == ["good_move", "thanks"]
        far.hello(oleg.token)
        assert list(reactions_heard_by(far, near)) == ["good_move"] * 2 + ["thanks"] * 2


def test_news_reaches_another_node_after_its_sender_has_stopped_listening(
    installation, monkeypatch
):
    url, channel = installation.env["REDIS_URL"], "durak__group__room.left"
    layer, has_left = RedisLayer(url), threading.Event()
    publish = layer._batcher._deliver
    layer._batcher._deliver = lambda posts: has_left.wait(10) and publish(posts)
    monkeypatch.setattr(subscriptions, "channel_layers", {"default": layer})

    async def post_and_leave():
        sender = subscriptions.Line("default", "node.sender", lambda message: None, lambda: None)
        await sender.start()
        await sender.add("room.left")()
        layer.post("room.left", {"type": "changed"})
        await sender.discard("room.left")()
        sender.stop()
        await layer.disconnect()

    with redis.Redis.from_url(url) as server, server.pubsub() as other_node:
        other_node.subscribe(channel)
        assert other_node.get_message(timeout=10)["type"] == "subscribe"
        asyncio.run(post_and_leave())
        wait_until(lambda: server.pubsub_numsub(channel)[0][1] == 1)
        has_left.set()
        assert other_node.get_message(timeout=5)
