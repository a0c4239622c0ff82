"""Updates divided among three Redis servers, of which one dies, and news that never got there."""

from contextlib import ExitStack

import pytest
import redis

from accounts.sockets import layer_of
from games.play.sockets import hub
from tests.support.api import start_match
from tests.support.lean import LeanInstallation
from tests.support.processes import needs_postgresql, postgresql_database, wait_until
from tests.support.sockets import Socket

pytestmark = needs_postgresql


def check_nobody_in_turn():
    hub.hub._own_rounds._size = 0


def is_in_doubt():
    return bool(hub.hub._own_rounds._full_rounds)


@pytest.fixture
def service(tmp_path):
    with (
        postgresql_database(migrated=True) as url,
        LeanInstallation(tmp_path, DATABASE_URL=url) as installation,
    ):
        servers = {}
        for _ in range(3):
            server = installation.start_redis()
            servers[installation.env["REDIS_URL"]] = server
        installation.start_redis()
        installation.env["DURAK_UPDATES_REDIS_URLS"] = ", ".join(servers)
        yield dict(sorted(servers.items())), installation.serve(), installation.serve()


def test_the_others_go_on_while_one_is_down_and_its_rooms_catch_up(service, settings):
    servers, near, far = service
    settings.CHANNEL_LAYERS = dict.fromkeys(servers)  # so that `layer_of` gives an address
    vera, oleg = near.guest(), near.guest()
    rooms = {}
    while len(rooms) < len(servers):
        room = start_match(vera, oleg)
        rooms.setdefault(layer_of(f"room.{room['id']}"), room)
    far.backstage(check_nobody_in_turn)  # so that only doubt makes up for a lost message

    def move_is_heard(url):
        match_id = rooms[url]["match_id"]
        mover = (vera, oleg)[vera.view(match_id)["hand"]["turn"]]
        sockets[url].reach(mover.move(mover.view(match_id))["seq"])

    def is_carrying(url):
        """A reaction is never stored, so no sweep can stand in for Redis."""
        with redis.Redis.from_url(url) as server:
            wait_until(lambda: server.pubsub_channels(f"*{rooms[url]['id']}"))
        vera.post(f"/rooms/{rooms[url]['id']}/reactions", {"code": "thanks"})
        return sockets[url].until(lambda frame: frame["reaction"])

    with ExitStack() as stack:
        sockets = {url: stack.enter_context(Socket(far, rooms[url]["id"])) for url in servers}
        for url, socket in sockets.items():
            socket.hello(oleg.token)
            assert is_carrying(url)
        wait_until(lambda: not far.backstage(is_in_doubt))

        lost, *others = servers
        servers[lost].kill()
        for url in servers:
            move_is_heard(url)
        assert all(map(is_carrying, others))
        with Socket(far, rooms[lost]["id"]) as newcomer:
            newcomer.hello(vera.token)

        servers[lost].start()
        wait_until(lambda: not far.backstage(is_in_doubt))
        assert is_carrying(lost)

        # Only the sender fails, and knows it.
        with redis.Redis.from_url(lost) as server:
            server.acl_setuser("default", enabled=True, commands=["-evalsha"])
            match_id = rooms[lost]["match_id"]
            seq = oleg.resign(match_id)["seq"]
            wait_until(server.acl_log)
            server.acl_setuser("default", enabled=True, commands=["+evalsha"])
        sockets[lost].reach(seq)
