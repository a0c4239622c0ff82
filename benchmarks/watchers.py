"""What a crowd of watchers adds to the delay of one table's players. One line of JSON.

A duel is played with nobody watching, then with the crowd, and so on by turns. The crowd is a
process of its own, so that the players' timing does not wait for its reading.
"""

import asyncio
import gc
import json
import multiprocessing
import resource
import tempfile
import time
from datetime import datetime

import orjson
import psutil
import uvloop
from websockets.asyncio.client import connect

from benchmarks.support.players import Player, Tally, play_duels, seat_people
from benchmarks.support.timing import cpu_seconds, percentile_ms, settle
from tests.support.processes import running_service


def read_options(parser):
    parser.add_argument("--watchers", type=int, default=500)
    parser.add_argument("--pause", type=float, default=0.2, help="mean seconds a person thinks")
    parser.add_argument("--rest", action="store_true", help="post moves; still listen on sockets")
    parser.add_argument("--rounds", type=int, default=2)
    parser.add_argument("--seconds", type=float, default=10, help="of each half of a round")
    return parser.parse_args()


async def watch(port, room_id, token):
    url = f"ws://127.0.0.1:{port}/ws/v1/rooms/{room_id}"
    socket = await connect(url, proxy=None, compression=None, ping_interval=None)
    await socket.send(orjson.dumps({"type": "hello", "token": token, "watch": True}), text=True)
    assert orjson.loads(await socket.recv())["type"] == "snapshot"
    return socket


async def note_arrivals(socket, arrivals):
    while True:
        frame = await socket.recv(decode=False)
        arrivals.append((time.time(), frame))


def lateness(arrivals, since):
    """From each move's time in the log to a watcher's having it. Nobody read before `since`."""
    return [
        at - made
        for at, frame in arrivals
        if (events := orjson.loads(frame)["events"])
        and (made := datetime.fromisoformat(events[-1]["at"]).timestamp()) > since
    ]


async def be_the_crowd(port, room_id, tokens, pipe):
    sockets, arrivals = [await watch(port, room_id, token) for token in tokens], []
    reading = [asyncio.create_task(note_arrivals(socket, arrivals)) for socket in sockets]
    gc.disable()
    await asyncio.sleep(2)  # for the frames that came while the crowd gathered
    since = time.time()
    pipe.send("watching")
    await asyncio.to_thread(pipe.recv)
    assert not any(task.done() for task in reading), "A watcher's socket was closed."
    for task in reading:
        task.cancel()
    await asyncio.gather(*(socket.close() for socket in sockets))
    pipe.send(lateness(arrivals, since))


def run_the_crowd(*arguments):
    uvloop.run(be_the_crowd(*arguments))


async def run(options, node):
    web, tally = psutil.Process(node.child.pid), Tally()
    await settle(web)
    tokens = [(await Player(node.port).sign_in()).token for _ in range(options.watchers)]
    room, players = await seat_people(node.port, 2, mode="online", listed=True)
    delays, cpu, late = {"alone": [], "watched": []}, {"alone": 0, "watched": 0}, []

    async def measure(name):
        await asyncio.sleep(1)
        tally.delays, before = [], cpu_seconds(web)
        await asyncio.sleep(options.seconds)
        delays[name] += tally.delays
        cpu[name] += cpu_seconds(web) - before

    gc.disable()
    async with asyncio.TaskGroup() as group:
        duels = play_duels(room, players, tally, pause=options.pause, rest=options.rest)
        game = group.create_task(duels)
        for _ in range(options.rounds):
            await measure("alone")
            pipe, its_end = multiprocessing.Pipe()
            plan = (node.port, room["id"], tokens, its_end)
            spawning = multiprocessing.get_context("spawn")
            spawning.Process(target=run_the_crowd, args=plan, daemon=True).start()
            its_end.close()
            await asyncio.to_thread(pipe.recv)
            await measure("watched")
            pipe.send("leave")
            late += await asyncio.to_thread(pipe.recv)
        game.cancel()

    figures = {
        name: {
            "moves": len(seconds),
            "p50_ms": percentile_ms(seconds, 0.5),
            "p90_ms": percentile_ms(seconds, 0.9),
            "web_cpu_ms_per_move": round(1000 * cpu[name] / len(seconds), 1),
        }
        for name, seconds in delays.items()
    }
    return {
        "added_p50_ms": round(figures["watched"]["p50_ms"] - figures["alone"]["p50_ms"], 2),
        **figures,
        "to_watchers": {"p50_ms": percentile_ms(late, 0.5), "p99_ms": percentile_ms(late, 0.99)},
    }


def main(parser):
    options = read_options(parser)
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most_files, 65_536), most_files))
    settings = {"DURAK_SWEEP_SECONDS": "5", "DURAK_RATE_LIMITS": "on" if options.pause else "off"}
    with tempfile.TemporaryDirectory() as folder, running_service(folder, **settings) as (_, node):
        print(json.dumps(uvloop.run(run(options, node))))
