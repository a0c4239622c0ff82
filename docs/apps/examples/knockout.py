"""Runs a knockout of four: two semi-finals, then the final. A game with no winner is played again.

    DURAK_KEY=… python knockout.py http://localhost:8000 PLAYER_ID PLAYER_ID PLAYER_ID PLAYER_ID

Each room appears in its players' inbox, and starts when both have said `ready`. Whoever does not
come, or quits, is out.
"""

import os
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from itertools import count
from uuid import uuid4

import httpx

server, *entrants = sys.argv[1:]
key = {"Authorization": f"Bearer {os.environ['DURAK_KEY']}"}
service = httpx.Client(base_url=f"{server}/service/v1", headers=key)

CUP = uuid4().hex[:8]
SECONDS_TO_TURN_UP = 300


def call(method: str, path: str, **body: object) -> dict:
    """Waits out an outage. The key makes a repeat harmless."""
    headers = {"Idempotency-Key": str(body["reference"])} if body else {}
    while True:
        with suppress(httpx.TransportError):
            answer = service.request(method, path, json=body or None, headers=headers)
            if answer.status_code < 502:
                return answer.raise_for_status().json()
        time.sleep(1)


def still_in(players: list[str], reference: str) -> list[str]:
    """After one game."""
    terms = {"players": players, "reference": reference, "ready_seconds": SECONDS_TO_TURN_UP}
    try:
        room = call("POST", "/rooms", **terms)
    except httpx.HTTPStatusError as refusal:  # `players.0` has been banned or erased, say
        faults = [fault["field"] for fault in refusal.response.json().get("errors") or ()]
        able = [player for seat, player in enumerate(players) if f"players.{seat}" not in faults]
        if able == players:
            raise
        return able
    while room["in_play"] or (room["status"] == "open" and not room["match_id"]):
        time.sleep(0.5)
        room = call("GET", f"/rooms/{room['id']}")
    if not room["match_id"]:
        return [player for player in players if player not in room["absent"]]
    match = call("GET", f"/matches/{room['match_id']}")
    stayed = [seat["seat"] for seat in match["seats"] if not seat["quit"]]
    return [players[seat] for seat in match["winners"] or stayed]


def winner_of(players: list[str], stage: str) -> list[str]:
    """One player, or none."""
    games = count(1)
    while len(players) > 1:
        players = still_in(players, f"{CUP}/{stage}/{next(games)}")
    return players


with ThreadPoolExecutor() as pool:
    upper, lower = pool.map(winner_of, [entrants[:2], entrants[2:]], ["upper", "lower"])
print(*winner_of(upper + lower, "final") or ["nobody"])
