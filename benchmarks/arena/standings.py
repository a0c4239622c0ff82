"""Whole HTTP requests for a tournament's standings and a season's board.

Each answer is first compared with the ranks that PostgreSQL gives by sorting the whole board.
"""

import time
from datetime import UTC, datetime, timedelta
from statistics import median

from benchmarks.arena import field
from benchmarks.support.entrants import Operator
from benchmarks.support.players import Player

REPEATS = 30

# Points fall away from none, so that the largest tie is the last: a rank there costs the most.
_FILL = """
ALTER TABLE standings_standing SET (autovacuum_enabled = false);
INSERT INTO standings_board (queue_id, season, announced)
VALUES ('duel', to_char(now() AT TIME ZONE 'UTC', 'YYYY-MM'), '');
INSERT INTO standings_standing (board_id, player_id, joined_at, disqualified, to_remind, points,
        matches, reached_at, listed)
SELECT board.id, player, now(), false, false, 2 * floor(-4 * ln(1 - random())), 10,
    now() - random() * interval '1 hour', true
FROM field, standings_board board ORDER BY random();
"""
# It leaves no page that an index alone can answer for, and a dead entry for each row changed.
_WEAR = """
UPDATE standings_standing SET points = points + 2, matches = matches + 1, reached_at = now()
WHERE random() < 0.2;
"""
# One tie, as before the start.
_LEVEL = "UPDATE standings_standing SET points = 0, reached_at = '9000-01-01';"
_RANKED = """
SELECT n, player::text, points, reached_at, standing.id
FROM standings_standing standing JOIN field ON player = player_id
WHERE board_id = (SELECT id FROM standings_board WHERE tournament_id IS NOT DISTINCT FROM %s)
ORDER BY points DESC, reached_at, standing.id
"""


async def measure(options, cluster, database):
    operator = Operator(cluster.ports, cluster.installation)
    tournament = await operator.schedule(datetime.now(UTC) - timedelta(hours=1), minutes=120)
    field.add_players(database, options.rows)
    database.execute(_FILL + field.RUNGS)
    await cluster.settle()
    found = {"rows": options.rows}
    states = {
        "vacuumed": ["VACUUM ANALYZE"],
        "worn": [_WEAR + field.RUNGS],
        "all level": [_LEVEL + field.RUNGS, "VACUUM ANALYZE"],
    }
    for state, statements in states.items():
        for statement in statements:
            database.execute(statement)
        for board, key in {"tournament": tournament, "season": None}.items():
            ranked = database.execute(_RANKED, [key]).fetchall()
            found[f"{board}, {state}"] = await _time_board(cluster.ports[0], key, ranked)
    return found


async def _time_board(port, tournament, ranked):
    """By request: the median and the slowest, in milliseconds."""
    path = (
        f"/tournaments/{tournament}/standings?"
        if tournament
        else "/leaderboards/duel?season=current&"
    )
    last, points = len(ranked), [row[2] for row in ranked]
    tie = max(set(points), key=points.count)
    middle_of_tie = points.index(tie) + points.count(tie) // 2

    def player_at(rank):
        return field.sign_in_as(ranked[rank - 1][0], Player(port))

    async def page(rank, query):
        answer, times = await _time(player_at(rank), path + query)
        shown = [(row["rank"], row["player"]["id"]) for row in answer["results"]]
        first = shown[0][0]
        due = enumerate((row[1] for row in ranked[first - 1 : first + 49]), first)
        assert shown == list(due) and rank in dict(shown)
        return times

    before_last = await player_at(last - 74).call("GET", f"{path}around=me")
    found = {
        "last_page": await page(last, f"cursor={before_last['next_cursor']}"),
        "first_page": await page(1, ""),
        "around_me_in_largest_tie": await page(middle_of_tie, "around=me"),
        "around_the_last": await page(last, "around=me"),
    }
    if tournament:
        answer, found["itself"] = await _time(player_at(last), f"/tournaments/{tournament}")
        assert answer["me"]["rank"] == answer["players"] == last
    return found


async def _time(player, path):
    answer, times = await player.call("GET", path), []
    for _ in range(REPEATS):
        began = time.perf_counter()
        await player.call("GET", path)
        times.append(1000 * (time.perf_counter() - began))
    return answer, [round(median(times), 1), round(max(times), 1)]
