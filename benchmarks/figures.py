"""How long the admin's figures take to roll up and to open, with a million matches on PostgreSQL.

Run it under .ci/with-services.
The roll-up is the worker's own function, under a worker's deadlines, starting from no figures at
all. Times of the page are of whole HTTP requests to a real web node.
"""

import json
import statistics
import sys
import tempfile
import time

import psycopg

from benchmarks.support.admin import TARGET_MS, sign_in
from games.engine.rules import PRESETS, written
from tests.support.processes import POSTGRESQL_URL, Installation, postgresql_database

REPEATS = 9

# Matches are evenly spread, ten to a room, and have no log. There is a new player for every ten
# matches, and those who joined lately play the most. One room in four is from a queue.
FILL = """
SET session_replication_role = replica;  -- spares a check of every foreign key
CREATE FUNCTION pg_temp.id(n int) RETURNS uuid IMMUTABLE RETURN lpad(to_hex(n), 32, '0')::uuid;
CREATE FUNCTION pg_temp.at(n int) RETURNS timestamptz STABLE
RETURN now() - ({matches} - n) * (interval '{days} days' / {matches});

INSERT INTO accounts_player (id, name, created_at, seen_at, ban_reason)
SELECT pg_temp.id(n), 'Guest ' || n, pg_temp.at(10 * n), now(), ''
FROM generate_series(0, {matches} / 10) n;

INSERT INTO games_room (id, mode, rules, turn_seconds, status, version, host, queue_id, next_seed,
                        next_commitment, created_at, acted_at, request_digest)
SELECT pg_temp.id(n), CASE WHEN n % 4 = 1 THEN 'computer' ELSE 'online' END, '{{}}', 0, 'closed',
       1, 0, CASE n % 8 WHEN 0 THEN 'duel' WHEN 4 THEN 'four' END, '', '',
       pg_temp.at(10 * n), pg_temp.at(10 * n), ''
FROM generate_series(0, {matches} / 10) n;
INSERT INTO lobby_pairing (player_id, room_id, rated, since, at)
SELECT id, id, true, created_at - random() * length(queue_id) * interval '5 seconds', created_at
FROM games_room, generate_series(0, 1) WHERE queue_id IS NOT NULL;

INSERT INTO games_match (id, room_id, number, header, seed, public_key, signature, created_at,
                         public, rated, status, seq, head, checkpoints, scorecard, moved_at,
                         ended_at, revision, acted_at, audited_at, audit_fault)
SELECT pg_temp.id(n), pg_temp.id(n / 10), 1 + n % 10,
       '{{"rules":' || ('{rules}'::json -> floor(random() ^ 2 * {rule_sets})::int) || '}}',
       '', '', '', at, n / 10 % 4 = 2, n / 10 % 4 = 0 AND n % 10 < 7, 'finished', 80, '',
       '[]', '[]', at, at, 1, at, at, ''
FROM generate_series(0, {matches} - 1) n, pg_temp.at(n) at;
INSERT INTO games_participant (match_id, seat, player_id, removed, quit, counted)
SELECT pg_temp.id(n), seat, pg_temp.id((n / 10 * (1 - random() ^ 4))::int), false,
       random() < 0.06, true
FROM generate_series(0, {matches} - 1) n, generate_series(0, 1) seat;
"""
ROLL_UP = """
import time
from django.utils import timezone
from config.storage.bounded import bound_waits
from games.staff.figures.rolling_up import roll_up
bound_waits()
began = time.perf_counter()
roll_up(timezone.now(), seconds=3600)
print(time.perf_counter() - began)
"""


def fill(url, matches, days):
    rules = [written(preset) for preset in PRESETS.values()]
    sizes = {"matches": matches, "days": days, "rule_sets": len(rules)}
    with psycopg.connect(url, autocommit=True) as database:
        database.execute(FILL.format(rules=json.dumps(rules), **sizes))
        database.execute("VACUUM ANALYZE")


def milliseconds(http, period):
    began = time.perf_counter()
    response = http.get("/admin/figures/day/", params={"days": period})
    took = 1000 * (time.perf_counter() - began)
    assert response.text.count("<canvas") == 9, "a chart is missing"
    return took


def main(parser):
    parser.add_argument("--matches", type=int, default=1_000_000)
    parser.add_argument("--days", type=int, default=365, help="over which they are spread")
    asked = parser.parse_args()
    if not POSTGRESQL_URL:
        sys.exit("This needs PostgreSQL and Redis: run it under .ci/with-services.")
    with (
        tempfile.TemporaryDirectory() as folder,
        postgresql_database() as url,
        Installation(folder, DATABASE_URL=url) as installation,
    ):
        installation.start_redis()  # so that no worker starts, to trip over matches with no log
        installation.run("migrate")
        began = time.perf_counter()
        fill(url, asked.matches, asked.days)
        print(f"Filled the database in {time.perf_counter() - began:.0f} s", flush=True)
        seconds = float(installation.run("shell", "--no-imports", "-c", ROLL_UP).stdout)
        with psycopg.connect(url) as database:
            [counted] = database.execute("SELECT sum(matches) FROM figures_day").fetchone()
        print(f"Rolled up {counted:,} matches of {asked.days} days in {seconds:.0f} s", flush=True)
        http = installation.serve().http
        sign_in(installation, http)
        medians = []
        for period in (30, 90, 365):
            _warm_up, *times = [milliseconds(http, period) for _ in range(1 + REPEATS)]
            medians.append(statistics.median(times))
            print(f"{period:3} days: median {medians[-1]:.0f} ms, worst {max(times):.0f} ms")
    print(f"The slowest median is {max(medians):.0f} ms; the target is under {TARGET_MS} ms.")
    return int(max(medians) >= TARGET_MS)
