"""What a real service sends to a receiver of Sentry's protocol on loopback."""

import gzip
import json
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from tests.config import breaking
from tests.support import backstage
from tests.support.api import start_match
from tests.support.lean import lean_after, lean_service
from tests.support.processes import wait_until
from tests.support.sockets import Socket

pytestmark = pytest.mark.postgresql

NAME, USERNAME, PASSWORD = "Zinaida", "zinaida.login", "a long password"


class Envelopes(BaseHTTPRequestHandler):
    def do_POST(self):
        body = self.rfile.read(int(self.headers["Content-Length"]))
        assert (self.path, self.headers["Content-Encoding"]) == ("/api/1/envelope/", "gzip")
        self.server.bodies.append(gzip.decompress(body).decode())
        self.send_response(200)
        self.end_headers()

    def log_message(self, *_):
        pass


@contextmanager
def receiving():
    with ThreadingHTTPServer(("127.0.0.1", 0), Envelopes) as server:
        server.bodies = []
        threading.Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
        try:
            yield f"http://key@127.0.0.1:{server.server_port}/1", server.bodies
        finally:
            server.shutdown()


def events_in(bodies):
    items = (json.loads(line) for body in list(bodies) for line in body.splitlines())
    return [item for item in items if "logger" in item]


def frames_of(event):
    errors = event.get("exception", {}).get("values", [])
    return [frame for error in errors for frame in error.get("stacktrace", {}).get("frames", [])]


def test_errors_arrive_from_every_part_with_no_token_secret_hand_or_name(tmp_path):
    command = lean_after("from tests.config import breaking\nbreaking.install()")
    with (
        receiving() as (dsn, bodies),
        lean_service(tmp_path, command=command, SENTRY_DSN=dsn) as (installation, node),
    ):
        player, other = node.guest(NAME), node.guest()
        room = start_match(player, other)
        code, hand = room["invite"]["code"], player.view(room["match_id"])["cards"]
        ended = start_match(player, mode="same_device")["match_id"]
        player.move(player.view(ended), type="resign", seat=0)
        share = player.put(f"/matches/{ended}/share")["token"]
        secrets = [NAME, USERNAME, PASSWORD, player.token, player.id, code, share, " ".join(hand)]
        secrets += [node.backstage(backstage.next_seed, room)]
        told = " ".join(secrets)

        headers = {"Authorization": f"Bearer {player.token}", "X-Request-ID": "the-request"}
        headers |= {"Referer": f"{node.url}/r/{share}", "Cookie": f"sessionid={player.token}"}
        body = f'{{"seat": "{USERNAME} {PASSWORD}", "seat": 1}}'  # valid, since the last counts
        path = f"/api/v1/invites/{code}/join?share={share}"
        (tmp_path / "data").mkdir(exist_ok=True)  # with PostgreSQL, nothing has needed it
        (tmp_path / "data" / breaking.FLAG).write_text(told)
        assert node.http.post(path, content=body, headers=headers).status_code == 500
        assert node.http.get(f"/i/{code}", headers=headers).status_code == 500
        with Socket(node, room["id"]) as socket:
            socket.hello(player.token).send(type="react", id="1", code="good_move")
            assert socket.until(lambda frame: frame["problem"])["problem"]["status"] == 500
        node.backstage(breaking.in_the_background, told)

        def arrived():
            events = events_in(bodies)
            stacks = {
                (frame["module"], frame["function"]) for e in events for frame in frames_of(e)
            }
            return {event["logger"] for event in events} >= {"asyncio", "crash"} and stacks >= {
                ("games.play.rooms.api", "post"),
                ("django.core.handlers.exception", "inner"),
                ("games.play.sockets.socket", "receive"),
                ("tests.config.breaking", "fail_on_purpose"),
            }

        wait_until(arrived)
        assert installation.logs().count("Traceback") >= 5

    sent, events = "\n".join(bodies), events_in(bodies)
    assert [secret for secret in secrets if secret.lower() in sent.lower()] == []
    assert [card for card in hand if f'"{card}"' in sent or f"'{card}'" in sent] == []
    known = "event_id timestamp level logger logentry exception tags release environment"
    assert set().union(*events) <= {*known.split(), "server_name", "sdk", "platform"}
    assert not [frame for event in events for frame in frames_of(event) if "vars" in frame]
    [request] = [e for e in events if "games.play.rooms.api" in {f["module"] for f in frames_of(e)}]
    assert request["tags"] == {"request_id": "the-request"}
    *causes, error = request["exception"]["values"]
    assert (causes[-1]["module"], error["type"]) == ("django.db.utils", "ValueError")
