"""What a very long match and a long history cost.

Six people play 52 cards to 20 penalties, at random. While each call is made, two other players go
on with a duel over REST, and their slowest move is shown beside it. It runs on SQLite.
"""

import json
import logging
import os
import re
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from random import Random
from statistics import median
from uuid import UUID

import django
import httpx
from websockets.sync.client import connect

from benchmarks.support.bystanders import Bystanders, bearer
from tests.random_play import random_move
from tests.support.api import start_match
from tests.support.processes import Installation, wait_until

RULES = {"seats": 6, "deck": 52, "penalty_limit": 20}
HISTORY = 10_000
REPEATS = 3


def play_to_the_end(match_id):
    from django.db import transaction
    from django.utils import timezone

    from games.core.store import read, write

    match, rng = read.load(UUID(match_id)), Random(0)
    with transaction.atomic():
        while not match.state.ended:
            now = timezone.now()
            after, step = write.decide(match, random_move(match.state, rng), by="player", now=now)
            write.append(match, after, step.entry, now)
            match = after


def give_history(player_id):
    from benchmarks.support.stock import stock
    from games.core.models import Participant

    stock(HISTORY)
    Participant.objects.filter(seat=0, match__room__status="expired").update(player=player_id)


def moderator(node):
    from django.contrib.auth.models import User

    User.objects.create_superuser("anna", password="long enough")
    browser = httpx.Client(base_url=node.url, timeout=60, trust_env=False)
    token = re.search('csrfmiddlewaretoken" value="(.*?)"', browser.get("/admin/login/").text)[1]
    form = {"username": "anna", "password": "long enough", "csrfmiddlewaretoken": token}
    browser.post("/admin/login/", data=form)
    return browser


def all_counted():
    from games.core.models import Participant

    return not Participant.objects.filter(counted=False, match__ended_at__isnull=False).exists()


def described(response):
    return f"{response.status_code}, {len(response.content):,} bytes"


def catch_up(node, room, person, last):
    """Frames are not parsed, which would hold up the bystanders in this process."""
    hello = {"type": "hello", "token": person.token, "match_id": room["match_id"], "after": 0}
    url, sizes = f"ws://127.0.0.1:{node.port}/ws/v1/rooms/{room['id']}", []
    with connect(url, proxy=None, max_size=None) as socket:
        socket.send(json.dumps(hello))
        for frame in socket:
            sizes.append(len(frame))
            if f'"seq":{last},' in frame:
                break
    return f"{len(sizes)} frames, the largest {max(sizes):,} bytes"


def calls(node, room, vera, regular):
    path = f"/api/v1/matches/{room['match_id']}"
    record = node.http.get(f"{path}/record", headers=bearer(vera)).json()
    last, first = len(record["log"]), record["log"][1]
    print(f"{last:,} entries in {len(record['secrets'])} hands")
    again = {"after": 1, "type": first["type"], "cards": first["cards"]}
    mover, admin = room["people"][first["seat"]], moderator(node)

    def get(address, person=vera):
        return lambda: described(node.http.get(address, headers=bearer(person)))

    def verify(text):
        data = text.encode()
        label = f"/verify, {len(data) / 2**20:.1f} MiB"
        return label, lambda: described(node.http.post("/api/v1/verify", content=data))

    yield "nothing", lambda: time.sleep(1) or ""
    yield verify(json.dumps(record, separators=(",", ":")))
    yield verify(json.dumps(record, indent=4))
    for mebibytes in (4, 16):
        label, call = verify("[" + "[]," * (mebibytes * 2**20 // 3 - 2) + "0]")
        yield f"{label} of brackets", call
    yield "hello after 0", lambda: catch_up(node, room, vera, last)
    yield (
        "the first move again",
        lambda: described(node.http.post(f"{path}/moves", json=again, headers=bearer(mover))),
    )
    yield "a page of events", get(f"{path}/events?after={last // 2}")
    yield "replay", get(f"{path}/replay")
    yield "record", get(f"{path}/record")
    page = f"/admin/games/match/{room['match_id']}/change/"
    yield "the admin's page", lambda: described(admin.get(page))
    yield f"/me/stats, {HISTORY:,} matches", get("/api/v1/me/stats", regular)
    yield f"/matches, {HISTORY:,} matches", get("/api/v1/matches", regular)


def timed(call):
    start = time.perf_counter()
    return call(), time.perf_counter() - start


def main(parser):
    parser.parse_args()
    with (
        tempfile.TemporaryDirectory() as folder,
        Installation(folder, DURAK_SWEEP_SECONDS="5") as installation,
        ThreadPoolExecutor(1) as caller,
    ):
        node = installation.serve()
        people, regular = [node.guest() for _ in range(6)], node.guest()
        room = start_match(*people, rules=RULES) | {"people": people}
        node.kill()
        os.environ |= installation.env | {"DJANGO_SETTINGS_MODULE": "config.settings"}
        django.setup()
        logging.disable(logging.INFO)
        play_to_the_end(room["match_id"])
        give_history(regular.id)
        node.start()
        wait_until(lambda: time.sleep(1) or all_counted(), timeout=300)
        bystanders = Bystanders(node)
        for label, call in calls(node, room, people[0], regular):
            moves, seconds = [], []
            for _ in range(REPEATS):
                under_way = caller.submit(timed, call)
                moves.append(bystanders.timed_move())
                while not under_way.done():
                    moves.append(bystanders.timed_move())
                seconds.append(under_way.result()[1])
            figures = f"{median(seconds) * 1000:>7,.0f} ms; slowest move {max(moves) * 1000:>5,.0f}"
            print(f"{label:<32}{figures} ms; {under_way.result()[0]}", flush=True)
