"""How long a leaderboard of 1,000,000 players takes to answer on PostgreSQL.

Run it under .ci/with-services.
Times are of whole HTTP requests to a real web node. Every answer is compared with the ranks that
PostgreSQL gives by sorting the whole table.
"""

import statistics
import sys
import tempfile
import time

import psycopg

from benchmarks.support.admin import id_of, milliseconds, sign_in
from tests.support.processes import POSTGRESQL_URL, Installation, postgresql_database

TARGET_MS = 50
REPEATS = 30

# Ratings are normal, 1500 give or take 150, so that thousands tie in the middle. Each player has
# one rivalry, and one in 200 of those is suspect.
FILL = """
SET session_replication_role = replica;  -- spares a check of every foreign key
SELECT setseed(0.5);
CREATE TEMP TABLE plan AS
SELECT n, md5('player' || n)::uuid AS player, now() - random() * interval '29 days' AS at,
       round(1500 + 150 * sqrt(-2 * ln(1 - random())) * cos(2 * pi() * random())) AS value
FROM generate_series(1, {players}) n;
INSERT INTO accounts_player (id, name, created_at, seen_at, ban_reason)
SELECT player, 'Player ' || n, at, at, '' FROM plan;
INSERT INTO accounts_credentials (player_id, username, folded_username, password)
SELECT player, n, n, '' FROM plan;
INSERT INTO ratings_rating (id, player_id, queue_id, value, mu, sigma, matches, played_at, listed,
                            review_at)
SELECT n, player, 'duel', value, value, 60, 40, at, true, at + interval '30 days' FROM plan;
INSERT INTO ratings_rung (queue_id, value, players)
SELECT 'duel', value, count(*) FROM plan GROUP BY value;
INSERT INTO ratings_rivalry (first_id, second_id, matches, first_ahead, second_ahead, cut_short,
                             met_at, suspect)
SELECT n - 1, n, 9, 9, 0, 9, at, n % 200 = 0 FROM plan WHERE n > 1;
"""
# A table in use is never freshly vacuumed, so a count cannot rely on its index alone.
WEAR = "UPDATE ratings_rating SET matches = matches + 1 WHERE id % 20 = 0"
RANK = """
CREATE TEMP TABLE truth AS
SELECT row_number() OVER (ORDER BY value DESC, id) AS rank, id, player_id::text FROM ratings_rating
"""
LAST_OF_THE_LARGEST_TIE = """
SELECT rank FROM truth WHERE id = (
    SELECT max(id) FROM ratings_rating GROUP BY value ORDER BY count(*) DESC LIMIT 1
)
"""


def app_at(rank, node, database):
    """A new guest's token, handed to the player who has this rank."""
    app = node.guest()
    database.execute(
        "UPDATE accounts_token SET player_id = (SELECT player_id::uuid FROM truth WHERE rank = %s)"
        " WHERE player_id = %s",
        [rank, app.id],
    )
    return app


def check(page, database, *, holds):
    ranks = [(row["rank"], row["player"]["id"]) for row in page["results"]]
    query = "SELECT rank, player_id FROM truth WHERE rank BETWEEN %s AND %s ORDER BY rank"
    assert ranks == database.execute(query, [ranks[0][0], ranks[-1][0]]).fetchall()
    assert holds in dict(ranks)


def measure(title, node, app, path):
    """Print a row, and return the slowest time."""
    times, headers = [], {"Authorization": f"Bearer {app.token}"}
    for _ in range(REPEATS):
        began = time.perf_counter()
        node.http.get(f"/api/v1{path}", headers=headers).raise_for_status()
        times.append(1000 * (time.perf_counter() - began))
    print(f"{statistics.median(times):9.1f}{max(times):9.1f}  {title}", flush=True)
    return max(times)


def main(parser):
    parser.add_argument("--players", type=int, default=1_000_000, help="1,000 or more")
    players = parser.parse_args().players
    if not POSTGRESQL_URL:
        sys.exit("This needs PostgreSQL and Redis: run it under .ci/with-services.")
    with (
        tempfile.TemporaryDirectory() as folder,
        postgresql_database() as url,
        Installation(folder, DATABASE_URL=url) as installation,
        psycopg.connect(url, autocommit=True) as database,
    ):
        installation.start_redis()
        installation.run("migrate")
        for statement in (FILL.format(players=players), "VACUUM ANALYZE", WEAR, RANK, "CHECKPOINT"):
            database.execute(statement)
        node = installation.serve()
        [tied] = database.execute(LAST_OF_THE_LARGEST_TIE).fetchone()
        middle, board = app_at(players // 2, node, database), "/leaderboards/duel"
        cursor = middle.get(f"{board}?around=me")["next_cursor"]
        cases = {
            "the first page": (middle, board, 1),
            "a page in the middle": (middle, f"{board}?cursor={cursor}", players // 2 + 25),
        }
        places = {"first": 1, "middle": players // 2, "last of a tie": tied, "last": players}
        for place, rank in places.items():
            cases[f"around the {place}"] = app_at(rank, node, database), f"{board}?around=me", rank

        print(f"{players:,} players; {REPEATS} requests each, after one to check; in milliseconds")
        print("   median    worst")
        worst = 0
        for title, (app, path, rank) in cases.items():
            check(app.get(path), database, holds=rank)
            worst = max(worst, measure(title, node, app, path))
        sign_in(installation, node.http)
        for page in ("ratings/rivalry/", f"ratings/rivalry/?q={id_of('player', 200)}"):
            times = [milliseconds(node.http, page) for _ in range(5)]
            print(f"{statistics.median(times):9.1f}{max(times):9.1f}  /admin/{page}")
    print(f"The slowest leaderboard took {worst:.0f} ms; the target is under {TARGET_MS} ms.")
    return int(worst >= TARGET_MS)
