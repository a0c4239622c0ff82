"""An arena's players and their past, written by SQL: the API would take many minutes."""

from benchmarks.support.admin import id_of

_PLAYERS = """
SET session_replication_role = replica;  -- spares a check of every foreign key
SELECT setseed(0.5);
CREATE TEMP TABLE field AS
SELECT n, md5('player' || n)::uuid AS player,
       round(1500 + 150 * sqrt(-2 * ln(1 - random())) * cos(2 * pi() * random())) AS value
FROM generate_series(1, {count}) n;
INSERT INTO accounts_player (id, name, created_at, seen_at, ban_reason)
SELECT player, 'Player ' || n, now(), now(), '' FROM field;
INSERT INTO accounts_token (id, player_id, digest, created_at, used_at)
SELECT player, player, encode(sha256(('token' || n)::bytea), 'hex'), now(), now() FROM field;
INSERT INTO ratings_rating (player_id, queue_id, value, mu, sigma, matches, opponents, listed)
SELECT player, 'duel', value, value, 60, 20, 20, false FROM field;
"""
# In each round, three minutes after the one before, everybody met somebody at random.
_MATCHES = """
CREATE TEMP TABLE past AS
SELECT player, place % 2 AS seat, md5(round || ' ' || place / 2)::uuid AS id,
       now() - round * interval '3 minutes' AS at
FROM (
    SELECT player, round, row_number() OVER (PARTITION BY round ORDER BY random()) - 1 AS place
    FROM field, generate_series(1, {rounds}) round
) drawn;
INSERT INTO games_room (id, mode, rules, turn_seconds, status, version, host, match_id, next_seed,
        next_commitment, created_at, acted_at, request_digest, queue_id, rated, tournament_id)
SELECT id, 'online', (SELECT rules FROM games_queue WHERE name = 'duel'), 30, 'closed', 1, 0, id,
    '', '', at, at, '', 'duel', true, '{tournament}' FROM past WHERE seat = 0;
INSERT INTO games_match (id, room_id, number, header, seed, public_key, signature, created_at,
        status, seq, head, checkpoints, scorecard, moved_at, ended_at, revision, acted_at,
        audited_at, audit_fault)
SELECT id, id, 1, '', '', '', '', at, 'finished', 1, '', '[]', '[]', at, at, 1, at, at, ''
FROM past WHERE seat = 0;
INSERT INTO games_seat (room_id, number, player_id, ready, entropy, in_match)
SELECT id, seat, player, false, '', true FROM past;
INSERT INTO games_participant (match_id, seat, player_id, removed, counted)
SELECT id, seat, player, false, true FROM past;
INSERT INTO lobby_pairing (player_id, room_id, rated, since, at)
SELECT player, id, true, at, at FROM past;
INSERT INTO standings_standing (board_id, player_id, joined_at, disqualified, to_remind, points,
        matches, reached_at, listed)
SELECT (SELECT id FROM standings_board WHERE tournament_id = '{tournament}'), player, min(at),
    false, false, sum(2 * seat), count(*), coalesce(max(at) FILTER (WHERE seat = 1), min(at)), true
FROM past GROUP BY player;
INSERT INTO standings_score (standing_id, match_id, seat, points, proven)
SELECT standing.id, past.id, seat, 2 * seat, true
FROM past JOIN standings_standing standing ON player_id = player;
"""
RUNGS = """
DELETE FROM standings_rung;
INSERT INTO standings_rung (board_id, points, players)
SELECT board_id, points, count(*) FROM standings_standing WHERE points > 0 GROUP BY 1, 2;
"""
ROUNDS = 20


def add_players(database, count):
    """The temporary table `field` then lists them."""
    database.execute(_PLAYERS.format(count=count))


def add_past(database, tournament):
    """An hour of rated duels in this tournament. They have no logs."""
    database.execute(_MATCHES.format(rounds=ROUNDS, tournament=tournament) + RUNGS + "ANALYZE")


def sign_in_as(number, player):
    player.id, player.token = str(id_of("player", number)), f"token{number}"
    return player
