"""From an arena's start until the last of those who were waiting is offered a room.

Each has an inbox open, and played another arena in the hour before. They accept, by reading the
room and sending `ready`, either all after the last offer or each at once.
"""

import asyncio
import time
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from functools import partial

import orjson

from benchmarks.arena import field
from benchmarks.support.entrants import Entrant, Operator

LEAD = timedelta(seconds=8)
GIVE_UP_SECONDS = 90
AT_A_TIME = 32

_QUEUE_UP = """
INSERT INTO standings_standing (board_id, player_id, joined_at, disqualified, to_remind, points,
        matches, reached_at, listed)
SELECT (SELECT id FROM standings_board WHERE tournament_id = '{tournament}'), player, now(),
    false, false, 0, 0, '9000-01-01', true FROM field;
INSERT INTO lobby_ticket (player_id, queue_id, tournament_id, rating_id, since, seen_at)
SELECT player_id, 'duel', '{tournament}', id, now(), now() FROM ratings_rating;
"""
_LAST_LAPSE = """
SELECT extract(epoch FROM max(ready_by) - now())::float + 5 FROM games_room WHERE tournament_id = %s
"""
_OUTCOME = """
SELECT count(match_id), extract(epoch FROM max(match.created_at))::float
FROM games_room room LEFT JOIN games_match match ON match.id = match_id WHERE tournament_id = %s
"""


async def measure(options, cluster, database, *, accepts_at_once):
    operator = Operator(cluster.ports, cluster.installation)
    earlier = await operator.schedule(datetime.now(UTC) - timedelta(minutes=65), minutes=120)
    field.add_players(database, options.entrants)
    field.add_past(database, earlier)
    entrants = [
        field.sign_in_as(number + 1, Entrant(cluster.ports, None, None))
        for number in range(options.entrants)
    ]
    inboxes = await _a_few_at_a_time(partial(_connect, each) for each in entrants)
    await cluster.settle()
    starts_at = datetime.now(UTC) + LEAD
    tournament = await operator.schedule(starts_at, minutes=60)
    database.execute(_QUEUE_UP.format(tournament=tournament))
    assert datetime.now(UTC) < starts_at
    offers, accepts = {}, []

    async def wait_for_offer(entrant, inbox):
        while not (room_id := (orjson.loads(await inbox.recv())["ticket"] or {}).get("room_id")):
            pass
        offers[entrant] = room_id, time.time() - starts_at.timestamp()
        if accepts_at_once:
            accepts.append(asyncio.create_task(entrant.accept(room_id)))

    await asyncio.wait_for(asyncio.gather(*map(wait_for_offer, entrants, inboxes)), GIVE_UP_SECONDS)
    delays = sorted(delay for _, delay in offers.values())
    began = starts_at.timestamp() + delays[0 if accepts_at_once else -1]
    if not accepts_at_once:  # room by room, the first offered first
        heard_at = dict(offers.values())
        in_turn = sorted(offers.items(), key=lambda it: heard_at[it[1][0]])
        accepts = [_a_few_at_a_time(partial(each.accept, room) for each, (room, _) in in_turn)]
    [left] = database.execute(_LAST_LAPSE, [tournament]).fetchone()
    with suppress(TimeoutError):
        await asyncio.wait_for(asyncio.gather(*accepts), left)
    matches, last_began = database.execute(_OUTCOME, [tournament]).fetchone()
    for inbox in inboxes:
        inbox.transport.abort()
    return {
        "entrants": len(entrants),
        "first_offer_s": round(delays[0], 1),
        "last_offer_s": round(delays[-1], 1),
        "matches_begun": matches,
        "last_begun_s": matches and round(last_began - starts_at.timestamp(), 1),
        "accepts_a_second": matches and round(2 * matches / (last_began - began)),
    }


async def _connect(entrant):
    await (inbox := await entrant.open_inbox()).recv()
    return inbox


async def _a_few_at_a_time(calls):
    places = asyncio.Semaphore(AT_A_TIME)

    async def in_turn(call):
        async with places:
            return await call()

    return await asyncio.gather(*map(in_turn, calls))
