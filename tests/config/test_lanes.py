"""A burst of one kind of work is queued briefly or refused, and holds up no other."""

import asyncio
import json
import threading
from concurrent.futures import FIRST_COMPLETED, ThreadPoolExecutor, wait
from contextlib import ExitStack
from functools import partial

import pytest

from api_schema.lanes import Busy, Lane
from config.runtime import http
from config.runtime.celery import LaneThreads
from games.core.realtime.queue import TaskLane
from tests.support.api import start_match
from tests.support.sockets import Socket
from tests.support.threads import together

ID = "0B0E1C1E-6F0A-4C57-9D5C-3F1F6F2F8A11"
ROOM, MATCH, VERA = f"/api/v1/rooms/{ID}", f"/api/v1/matches/{ID}", b"Bearer vera"


def route(request):
    method, path = request.split(" ")
    scope = {"method": method, "path": path, "headers": [(b"authorization", b"Bearer vera")]}
    return http.lane_for(scope).name, http.locked_by(scope)


@pytest.mark.parametrize(
    ("request_line", "lane", "key"),
    [
        (f"POST {MATCH}/moves", "moves", ID.lower()),
        (f"POST {ROOM}/ready", "api", ID.lower()),
        (f"GET {ROOM}", "api", None),
        ("PATCH /api/v1/me", "api", VERA),
        ("GET /api/v1/tokens", "api", None),
        ("GET /api/v1/no/such/call", "api", None),
        ("POST /api/v1/tokens", "passwords", VERA),
        ("POST /api/v1/tokens/recovery", "passwords", VERA),
        ("PUT /api/v1/me/password", "passwords", VERA),
        ("POST /api/v1/me/credentials", "passwords", VERA),
        ("POST /api/v1/me/recovery-code", "passwords", VERA),
        ("POST /admin/login/", "passwords", None),
        ("GET /admin/login/", "admin", None),
        ("POST /api/v1/tokens/identity", "identities", VERA),
        ("POST /api/v1/me/identities", "identities", VERA),
        ("POST /apple/notices", "identities", None),
        ("GET /api/v1/me/export", "exports", None),
        (f"POST /admin/support/account/{ID.lower()}/export/", "exports", None),
        ("POST /api/v1/verify", "verify", VERA),
        (f"GET {MATCH}/hint", "hints", None),
        (f"HEAD {MATCH}/hint", "hints", None),
        *((f"GET {MATCH}/{part}", "records", None) for part in ("events", "record", "replay")),
        (f"GET /service/v1/matches/{ID}/record", "records", None),
        ("GET /service/v1/events", "service", None),
        ("GET /api/v1/schema", "records", None),
        ("GET /api/v1/shares/TOKEN/replay", "records", None),
        ("GET /api/v1/shares/\nTOKEN/record", "records", None),
        ("GET /admin/", "admin", None),
        ("GET /rules", "pages", None),
        ("GET /healthz", "healthz", None),
        ("GET /readyz", "readyz", None),
    ],
)
def test_each_kind_of_request_has_its_lane(request_line, lane, key):
    assert route(request_line) == (lane, key)


async def crowd(lane, keys):
    """Send work with these keys, which stays until all have a place, a wait or a refusal."""
    inside, leave = [], asyncio.Event()

    async def enter(key):
        async with lane.place(*key or ()):
            inside.append(key)
            await leave.wait()

    tasks = [asyncio.create_task(enter(key)) for key in keys]
    await asyncio.sleep(0)
    at_first = list(inside)
    leave.set()
    outcomes = await asyncio.gather(*tasks, return_exceptions=True)
    return at_first, [key for key, error in zip(keys, outcomes, strict=True) if error]


def test_a_full_lane_refuses_at_once_and_is_whole_afterwards():
    async def twice(lane):
        return [await crowd(lane, [None] * 7) for _ in range(2)]

    assert asyncio.run(twice(Lane("test", places=2, length=4))) == [([None] * 2, [None])] * 2


def test_a_callers_burst_waits_behind_itself_and_fills_a_quarter_of_the_queue():
    lane = Lane("test", places=2, per_caller=1, length=8)
    burst, vera = [("pest", room) for room in "abcde"], ("vera", "b")
    assert asyncio.run(crowd(lane, [*burst, vera])) == ([burst[0], vera], burst[3:])


def test_one_subject_takes_one_place():
    work = [("vera", "locked"), ("oleg", "locked"), ("vera", "free")]
    assert asyncio.run(crowd(Lane("test", places=2), work)) == ([work[0], work[2]], [])


def test_a_move_does_not_wait_for_a_burst_of_sign_ins(node):
    view = (vera := node.guest()).view(start_match(vera, mode="same_device")["match_id"])
    sign_in = partial(node.app().call, "POST", "/tokens", {"username": "x", "password": "y"})
    with ThreadPoolExecutor(3 * http.USUAL_LANES["api"].places) as threads:
        burst = [threads.submit(sign_in) for _ in range(3 * http.USUAL_LANES["api"].places)]
        wait(burst, return_when=FIRST_COMPLETED)
        vera.move(view, type="resign", seat=0)
        assert not all(each.done() for each in burst)
    assert {each.result().status for each in burst} <= {401, 503}


def test_a_crowd_of_hellos_is_admitted_once_each(node):
    seats = [(person := node.guest(), person.open_room()) for _ in range(30)]
    with ExitStack() as open_sockets:
        sockets = [open_sockets.enter_context(Socket(node, room["id"])) for _, room in seats]
        together([partial(s.hello, p.token) for s, (p, _) in zip(sockets, seats, strict=True)])
        assert {socket.room["version"] for socket in sockets} == {2}


def test_a_wait_has_its_deadline():
    async def wait_behind(lane):
        async with lane.place():
            with pytest.raises(Busy):
                await lane.run(lambda: None)
        return await lane.run(lambda: "served")

    assert asyncio.run(wait_behind(Lane("test", places=1, patience=0))) == "served"


def ask(method, path, *, endless_body=False, **headers):
    """Call the ASGI application: the response's start, its body, and the bytes that were read."""
    read, sent = [], []

    async def receive():
        read.append(b" " * 10_000 * endless_body)
        return {"type": "http.request", "body": read[-1], "more_body": endless_body}

    async def send(message):
        sent.append(message)

    scope = {"method": method, "path": path, "query_string": b"", "http_version": "1.1"}
    named = {name.replace("_", "-"): value for name, value in headers.items()}
    scope["headers"] = [(name.encode(), value.encode()) for name, value in named.items()]
    asyncio.run(http.http(scope, receive, send))
    return sent[0], sent[1]["body"], sum(map(len, read))


def test_a_refusal_is_a_problem_like_any_other(monkeypatch, settings):
    settings.CORS_ALLOWED_ORIGINS = ["https://app.example.org"]
    monkeypatch.setitem(http.USUAL_LANES, "api", Lane("api", places=1, length=0))
    headers = {"origin": "https://app.example.org", "accept_language": "uk"}
    answer, body, _ = ask("GET", "/api/v1/config", **headers)
    problem, sent = json.loads(body), dict(answer["headers"])
    assert (answer["status"], problem["code"], sent[b"retry-after"]) == (503, "unavailable", b"2")
    assert not problem["detail"].isascii()
    assert {b"access-control-allow-origin", b"x-request-id"} <= sent.keys()
    assert ask("GET", "/healthz")[0]["status"] == 200


def test_a_large_body_is_not_read_without_a_place(monkeypatch):
    monkeypatch.setattr(http, "UPLOADS", Lane("uploads", places=1, length=0))
    answer, _, read = ask("POST", "/api/v1/verify", endless_body=True)
    assert (answer["status"], read <= http.SMALL_BODY_BYTES + 10_000) == (503, True)


def test_tasks_do_not_pile_up_behind_one_that_hangs():
    lane, hang = LaneThreads(TaskLane("test", threads=1, length=3)), threading.Event()
    assert [lane.offer(hang.wait) for _ in range(5)] == [True] * 3 + [False] * 2
    hang.set()
    lane.executor.submit(lambda: None).result()
    assert lane.offer(hang.wait)
