"""How long the admin's lists take to open with 100,000 rooms on PostgreSQL.

Run it under .ci/with-services.
Times are of whole HTTP requests to a real web node, made as a signed-in superuser. Beside
them is the CPU time of the node and of PostgreSQL, which other work on the machine disturbs less.
"""

import json
import statistics
import sys
import tempfile
from contextlib import suppress

import psutil
import psycopg

from benchmarks.support.admin import TARGET_MS, id_of, milliseconds, sign_in
from games.engine.rules import Rules
from tests.support.processes import POSTGRESQL_URL, Installation, postgresql_database

REPEATS = 5

# Room n is n * 26 seconds old, which makes a month of 100,000. Three in five are online, between
# players 2n and 2n + 1; nine in ten have a match, a third of them unfinished; one in ten a report.
FILL = """
SET session_replication_role = replica;  -- spares a check of every foreign key
CREATE FUNCTION pg_temp.id(kind text, n int) RETURNS uuid IMMUTABLE RETURN md5(kind || n)::uuid;
CREATE TEMP TABLE plan AS
SELECT n, pg_temp.id('room', n) AS room, now() - n * interval '26 seconds' AS at,
       n % 5 < 3 AS online, n % 3 = 0 AS unfinished,
       CASE WHEN n % 10 > 0 THEN pg_temp.id('match', n) END AS match
FROM generate_series({rooms}, 1, -1) n;
CREATE TEMP TABLE seated AS
SELECT plan.*, seat, 2 * n + seat AS number,
       CASE WHEN online OR seat = 0 THEN pg_temp.id('player', 2 * n + seat) END AS player,
       CASE WHEN NOT online AND seat = 1 THEN 'standard' END AS bot
FROM plan, generate_series(0, 1) seat;

INSERT INTO accounts_player (id, name, created_at, seen_at, banned_at, ban_reason)
SELECT player, (ARRAY['Guest ', 'Guest ', 'Vera ', 'Марина '])[1 + n % 4] || number, at, at,
       CASE WHEN number % 500 = 0 THEN at END, ''
FROM seated WHERE player IS NOT NULL;

INSERT INTO games_room (id, mode, rules, turn_seconds, status, version, host, invite_code, match_id,
                        next_seed, next_commitment, created_at, acted_at, request_digest)
SELECT room, CASE WHEN online THEN 'online' ELSE 'computer' END, '{rules}', 0,
       CASE WHEN n % 20 = 7 THEN 'closed'
            WHEN online AND NOT unfinished AND at < now() - interval '7 days' THEN 'expired'
            ELSE 'open' END,
       1, 0, CASE WHEN online THEN lpad(n::text, 16, '0') END, match,
       repeat('a', 64), repeat('b', 64), at, at, ''
FROM plan;
INSERT INTO games_seat (room_id, number, player_id, bot, ready, entropy, in_match)
SELECT room, seat, player, bot, false, '', true FROM seated;
INSERT INTO moderation_meeting (room_id, player_id, other_id)
SELECT room, pg_temp.id('player', 2 * n + 1), pg_temp.id('player', 2 * n) FROM plan WHERE online;

INSERT INTO games_match (id, room_id, number, header, seed, public_key, signature, created_at,
                         status, seq, head, checkpoints, scorecard, moved_at, ended_at, revision,
                         acted_at, due_at, audited_at, audit_fault)
SELECT match, room, 1, repeat('h', 330), repeat('a', 64), repeat('k', 64), repeat('s', 128), at,
       CASE WHEN unfinished THEN 'playing' ELSE 'finished' END, 80, repeat('c', 64), '[[1, 0]]',
       '[]', at, CASE WHEN NOT unfinished THEN at END, 1, at,
       CASE WHEN n % 9999 = 0 THEN at END, CASE WHEN NOT unfinished THEN at END,
       CASE WHEN n % 10000 = 1 THEN 'chain' ELSE '' END
FROM plan WHERE match IS NOT NULL;
INSERT INTO games_participant (match_id, seat, player_id, bot, removed)
SELECT match, seat, player, bot, false FROM seated WHERE match IS NOT NULL;

INSERT INTO moderation_action (id, at, moderator, kind, player_id, room_id, report_id)
SELECT n, at, 'anna', 'dismiss', pg_temp.id('player', 2 * n), room, pg_temp.id('report', n)
FROM plan WHERE n % 10 = 1 AND n > 2000;
INSERT INTO moderation_remark SELECT id, 'Nothing wrong here' FROM moderation_action;
INSERT INTO moderation_report (id, reporter_id, player_id, room_id, name, reason, note, times,
                               created_at, status, closed_by_id)
SELECT pg_temp.id('report', n), pg_temp.id('player', 2 * n + 1), pg_temp.id('player', 2 * n), room,
       'Guest ' || 2 * n, 'stalling', 'Never moves', 1, at,
       CASE WHEN n > 2000 THEN 'dismissed' ELSE 'open' END, CASE WHEN n > 2000 THEN n END
FROM plan WHERE n % 10 = 1;
"""


def pages(rooms):
    room_queries = [
        "",
        f"?p={rooms // 25}",
        "?status=open&mode=online",
        *(f"?activity={activity}" for activity in ("live", "day", "week", "idle")),
        f"?q={id_of('room', 11)}",
        f"?q={id_of('player', 22)}",
        f"?q={11:016}",
        "?q=vera 1204",
        "?q=марина 1206",
        "?q=guest",
    ]
    return [
        "",
        *(f"games/room/{query}" for query in room_queries),
        *(f"games/match/{query}" for query in ("", "?trouble=stuck", "?trouble=audit", "?q=guest")),
        *(f"accounts/player/{query}" for query in ("", "?standing=banned", "?q=guest")),
        *(f"moderation/report/{query}" for query in ("", "?status=open", "?q=guest")),
        *(f"moderation/action/{query}" for query in ("", "?q=anna")),
    ]


def fill(url, rooms):
    with psycopg.connect(url, autocommit=True) as database:
        database.execute(FILL.format(rooms=rooms, rules=json.dumps(Rules()._asdict())))
        database.execute("VACUUM ANALYZE")


def postgresql_process(url):
    with psycopg.connect(url) as database:
        return psutil.Process(database.info.backend_pid).parent()


def cpu_milliseconds(process):
    """Of a process and its children, living or not."""
    seconds = 0
    for member in (process, *process.children()):
        with suppress(psutil.NoSuchProcess):
            seconds += sum(member.cpu_times()[:4])
    return 1000 * seconds


def measure(http, page, servers):
    """Print a page's row, and return its median."""
    milliseconds(http, page)
    before = list(map(cpu_milliseconds, servers))
    times = [milliseconds(http, page) for _ in range(REPEATS)]
    cpu = [
        (cpu_milliseconds(one) - was) / REPEATS for one, was in zip(servers, before, strict=True)
    ]
    figures = (statistics.median(times), max(times), *cpu)
    print("".join(f"{figure:9.0f}" for figure in figures), f" /admin/{page}", flush=True)
    return figures[0]


def main(parser):
    parser.add_argument("--rooms", type=int, default=100_000, help="30,000 or more")
    rooms = parser.parse_args().rooms
    if not POSTGRESQL_URL:
        sys.exit("This needs PostgreSQL and Redis: run it under .ci/with-services.")
    with (
        tempfile.TemporaryDirectory() as folder,
        postgresql_database() as url,
        Installation(folder, DATABASE_URL=url) as installation,
    ):
        installation.start_redis()  # so that no worker starts, to trip over matches with no log
        installation.run("migrate")
        fill(url, rooms)
        node = installation.serve()
        sign_in(installation, node.http)
        servers = psutil.Process(node.child.pid), postgresql_process(url)
        print(f"{rooms:,} rooms; {REPEATS} requests each, after one to warm up; in milliseconds")
        print("   median    worst  web CPU   db CPU")
        medians = [measure(node.http, page, servers) for page in pages(rooms)]
    print(f"The slowest median is {max(medians):.0f} ms; the target is under {TARGET_MS} ms.")
    return int(max(medians) >= TARGET_MS)
