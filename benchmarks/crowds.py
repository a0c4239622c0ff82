"""Bursts from one address, within its limits, while somebody else plays. One line of JSON each.

Run it under .ci/with-services; docs/operators/performance.md has the figures.
"""

import asyncio
import json
import resource
import tempfile
import time
from collections import Counter
from contextlib import suppress
from itertools import cycle, islice

import psutil
import uvloop
from websockets.asyncio.client import connect

from benchmarks.support.timing import settle
from tests.support.api import some_move, start_match
from tests.support.processes import ROOT, running_service

MIB = 2**20
HELLOS = 1000


async def send(node, method, path, body=b"", token="", *, length=None):
    """The status. With `length`, the body is never finished, and there may be none."""
    reader, writer = await asyncio.open_connection("127.0.0.1", node.port)
    head = f"{method} /api/v1{path} HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer {token}"
    writer.write(f"{head}\r\nContent-Length: {length or len(body)}\r\n\r\n".encode())
    try:
        for start in range(0, len(body), 65536):
            writer.write(body[start : start + 65536])
            await writer.drain()
        return (await reader.readline())[9:12].decode() or "dropped"
    except OSError:
        return "dropped"
    finally:
        writer.close()


class Bystander:
    """Plays both seats of a match by REST, and notes how long each move takes."""

    def __init__(self, node):
        self.node, self.people = node, [node.guest(), node.guest()]
        self.match_id = start_match(*self.people, rules={"penalty_limit": 20})["match_id"]

    def move(self):
        view = next(filter(some_move, (person.view(self.match_id) for person in self.people)))
        started = time.perf_counter()
        self.people[view["you"]].move(view)
        return time.perf_counter() - started


async def measure(name, node, burst, *, at_most=60):
    bystander, web = Bystander(node), psutil.Process(node.child.pid)
    before, started, moves, memory = web.memory_info().rss, time.perf_counter(), [], []
    tasks = [asyncio.create_task(each) for each in burst]
    while not all(task.done() for task in tasks) and time.perf_counter() - started < at_most:
        await asyncio.sleep(0.1)
        moves.append(await asyncio.to_thread(bystander.move))
        memory.append(web.memory_info().rss)
    outcomes = [task.result() if task.done() else "waiting" for task in tasks]
    for task in tasks:
        task.cancel()
    figures = {
        "burst": name,
        "seconds": round(time.perf_counter() - started, 1),
        "answers": Counter(outcomes),
        "median_move_ms": round(1000 * sorted(moves)[len(moves) // 2]),
        "slowest_move_ms": round(1000 * max(moves)),
        "more_memory_mb": round((max(memory) - before) / 1e6),
    }
    print(json.dumps(figures), flush=True)


def sign_ins(node):
    credentials = {"username": "vera", "password": "six of trumps leads"}
    node.guest().post("/me/credentials", credentials)
    return [send(node, "POST", "/tokens", json.dumps(credentials).encode()) for _ in range(290)]


def verifications(node):
    record = json.loads((ROOT / "tests/vectors/records/duel.json").read_text())
    log = list(islice(cycle(record["log"]), 4 * MIB // 210))
    body = json.dumps(record | {"log": log}).encode().ljust(4 * MIB)[: 4 * MIB]
    return [send(node, "POST", "/verify", body) for _ in range(60)]


def unfinished_uploads(node):
    body = b" " * (4 * MIB - 1)
    return [send(node, "POST", "/verify", body, length=4 * MIB) for _ in range(150)]


def hints(node):
    burst = []
    for person in (node.guest() for _ in range(10)):
        view = person.view(start_match(person, mode="same_device")["match_id"])
        path = f"/matches/{view['id']}/hint?seat={view['hand']['turn']}"
        burst += [send(node, "GET", path, token=person.token) for _ in range(60)]
    return burst


async def hellos(node):
    seats, waits, sockets = [], [], []
    for _ in range(HELLOS // 2):
        people = [node.guest(), node.guest()]
        room = start_match(*people)
        seats += [(room["id"], person.token) for person in people]
    node.kill()  # as after an upgrade: it has no match in memory
    await settle(psutil.Process(node.start().child.pid))

    async def hello(room_id, token):
        url = f"ws://127.0.0.1:{node.port}/ws/v1/rooms/{room_id}"
        sockets.append(socket := await connect(url, proxy=None, max_queue=None, open_timeout=60))
        await socket.send(json.dumps({"type": "hello", "token": token}))
        with suppress(Exception):
            kind = json.loads(await socket.recv())["type"]
            waits.append(time.perf_counter() - started)
            return kind
        return f"closed with {socket.close_code}"

    started = time.perf_counter()
    await measure(f"{HELLOS} hellos", node, [hello(*seat) for seat in seats])
    await asyncio.sleep(15)  # long enough for a node to be given up for dead
    still_open = sum(socket.close_code is None for socket in sockets)
    first, last = round(min(waits), 2), round(max(waits), 2)
    print(json.dumps({"first_hello_s": first, "last_hello_s": last, "still_open": still_open}))


async def run(installation, node):
    for process in installation.processes:
        await settle(psutil.Process(process.child.pid))
    await measure("290 sign-ins", node, sign_ins(node))
    await measure("60 records of 4 MiB", node, verifications(node))
    await measure("600 hints", node, hints(node))
    await measure("150 unfinished uploads", node, unfinished_uploads(node), at_most=8)
    node.env |= {"DURAK_RATE_LIMITS": "off"}  # a thousand people have more than one address
    node.kill()
    await hellos(node.start())


def main(parser):
    parser.parse_args()
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most_files, 65_536), most_files))
    settings = {"DURAK_SWEEP_SECONDS": "5", "DURAK_RATE_LIMITS": "on"}
    with tempfile.TemporaryDirectory() as folder, running_service(folder, **settings) as service:
        uvloop.run(run(*service))
