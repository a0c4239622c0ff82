"""Keeps a balance of coins from the feed: 10 for winning a rated match, and 1 for playing it out.

    DURAK_KEY=… python coins.py http://localhost:8000 coins.sqlite3

Run it as often as you like. Each event is noted with its coins, so each match pays exactly once.
"""

import os
import sqlite3
import sys

import httpx

server, file = sys.argv[1:]
key = {"Authorization": f"Bearer {os.environ['DURAK_KEY']}"}
service = httpx.Client(base_url=f"{server}/service/v1", headers=key)

books = sqlite3.connect(file)
books.execute("CREATE TABLE IF NOT EXISTS coins (player TEXT PRIMARY KEY, balance INTEGER)")
books.execute("CREATE TABLE IF NOT EXISTS feed (id INTEGER PRIMARY KEY, cursor TEXT)")
books.execute("CREATE TABLE IF NOT EXISTS seen (event TEXT PRIMARY KEY)")
PAY = "INSERT INTO coins VALUES (?1, ?2) ON CONFLICT (player) DO UPDATE SET balance = balance + ?2"


def apply(event: dict) -> None:
    data = event["data"]
    if event["type"] == "player.deleted":
        books.execute("DELETE FROM coins WHERE player = ?", [data["player_id"]])
    # In any other match people choose their opponent, who may be themselves.
    elif event["type"] == "match.ended" and data["rated"] and data["ending"] != "forfeit":
        for seat in data["seats"]:
            if seat["player_id"] and not seat["quit"]:
                coins = 10 if seat["seat"] in data["winners"] else 1
                books.execute(PAY, [seat["player_id"], coins])


def next_events() -> list[dict]:
    [cursor] = books.execute("SELECT cursor FROM feed").fetchone() or [""]
    answer = service.get("/events", params={"after": cursor})
    if answer.status_code == 410:
        print("The server was restored, or events have expired. Starting again.", file=sys.stderr)
        answer = service.get("/events")
    return answer.raise_for_status().json()["results"]


while events := next_events():
    with books:
        for event in events:
            if books.execute("INSERT OR IGNORE INTO seen VALUES (?)", [event["id"]]).rowcount:
                apply(event)
        books.execute("REPLACE INTO feed VALUES (1, ?)", [events[-1]["cursor"]])

for player, balance in books.execute("SELECT * FROM coins ORDER BY balance DESC"):
    print(player, balance)
