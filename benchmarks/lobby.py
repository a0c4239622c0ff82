"""How fast strangers find each other.

Run it under .ci/with-services.
"""

import asyncio
import json
import tempfile
import time
from statistics import median

import orjson
import psycopg
import uvloop

from benchmarks.support.players import Player
from benchmarks.support.timing import settle
from tests.support.processes import running_service, wait_until

PAIRS, TICKETS, TABLES = 20, 5_000, 10_000
QUERIES = ("", "seats=4&transfer=true", "seats=5&teams=true", "in_play=true")

PLAYERS = """
    CREATE TEMPORARY TABLE crowd AS
        SELECT n, gen_random_uuid() AS id, gen_random_uuid() AS room
        FROM generate_series(1, {count}) n;
    INSERT INTO accounts_player (id, name, created_at, seen_at, ban_reason)
        SELECT id, 'Player ' || n, now(), now(), '' FROM crowd;
"""
LISTED_ROOMS = """
    INSERT INTO games_room (id, mode, rules, turn_seconds, status, version, host, next_seed,
            next_commitment, created_at, acted_at, request_digest, listed, free_seats)
        SELECT room, 'online', jsonb_build_object('seats', 2 + n % 5, 'deck', 36,
                'transfer', n % 3 = 0, 'throw_in', 'all',
                'refill', 'defender_last', 'penalty_limit', 0),
            30, 'open', 1, 0, '', '', now() - n * interval '1 ms', now(), '', true, 1 + n % 5
        FROM crowd;
    INSERT INTO games_seat (room_id, number, player_id, ready, entropy, in_match, seen_at)
        SELECT room, number, CASE number WHEN 0 THEN id END, false, '', false, now()
        FROM crowd, generate_series(0, 1 + n % 5) number;
"""
QUEUE_UP = """
from datetime import timedelta
from random import gauss
from django.utils.timezone import now
from accounts.models import Player
from games.lobby.models import Ticket
from games.lobby.ratings.models import Rating

players = Player.objects.filter(name__startswith="Player ", ratings=None)
ratings = Rating.objects.bulk_create(
    Rating(player=player, queue_id="duel", value=round(gauss(1500, 200))) for player in players
)
since = now() - timedelta(seconds=30)
Ticket.objects.bulk_create(
    Ticket(player=each.player, queue_id="duel", rating=each, since=since, seen_at=now())
    for each in ratings
)
"""


async def second_ticket_to_room(port):
    """Until the first player's own socket says so."""
    players = [await Player(port).sign_in() for _ in range(2)]
    await players[0].call("PUT", "/me/ticket", {"queue": "duel"})
    async with await players[0].open_inbox() as inbox:
        await asyncio.sleep(0.3)
        start = time.perf_counter()
        await players[1].call("PUT", "/me/ticket", {"queue": "duel"})
        while not orjson.loads(await inbox.recv())["ticket"]["room_id"]:
            pass
        return time.perf_counter() - start


async def time_pairs(port):
    times = [await second_ticket_to_room(port) for _ in range(PAIRS)]
    return {"median_ms": round(1000 * median(times)), "slowest_ms": round(1000 * max(times))}


def time_a_crowd(installation, database):
    """All the tickets appear in one commit, as they would be found after an outage."""

    def count(condition):
        return database.execute(f"SELECT count(*) FROM lobby_ticket WHERE {condition}").fetchone()[
            0
        ]

    database.execute(PLAYERS.format(count=TICKETS) + "DROP TABLE crowd")
    loading = installation.start("shell", "--command", QUEUE_UP)
    wait_until(lambda: count("true") >= TICKETS)
    start = time.perf_counter()
    while count("room_id IS NULL") > 1:
        assert time.perf_counter() - start < 120, loading.log.read_text()
        time.sleep(0.1)
    return {"tickets": TICKETS, "seconds": round(time.perf_counter() - start, 1)}


async def time_tables(port, database):
    database.execute(PLAYERS.format(count=TABLES) + LISTED_ROOMS + "ANALYZE")
    player, found = await Player(port).sign_in(), {}
    for query in QUERIES:
        times = []
        for _ in range(30):
            start = time.perf_counter()
            page = await player.call("GET", f"/tables?{query}")
            times.append(time.perf_counter() - start)
        found[query] = {"rows": len(page["results"]), "median_ms": round(1000 * median(times), 1)}
    return found


def main(parser):
    known = ("pair", "crowd", "tables")
    parser.add_argument("--only", nargs="+", choices=known, default=known)
    for measure in parser.parse_args().only:
        with (
            tempfile.TemporaryDirectory() as folder,
            running_service(folder, DURAK_SWEEP_SECONDS="5") as (installation, node),
            psycopg.connect(installation.env["DATABASE_URL"], autocommit=True) as database,
        ):
            for process in installation.processes:
                uvloop.run(settle(*process.processes()))
            if measure == "pair":
                result = uvloop.run(time_pairs(node.port))
            elif measure == "crowd":
                result = time_a_crowd(installation, database)
            else:
                result = uvloop.run(time_tables(node.port, database))
            print(json.dumps({measure: result}), flush=True)
