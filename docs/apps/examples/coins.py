"""A duel for coins: each player stakes 10, and the winner takes both stakes.

    export DURAK_KEY=…
    python coins.py http://localhost:8000 coins.sqlite3 stake REFERENCE PLAYER_ID
    python coins.py http://localhost:8000 coins.sqlite3 withdraw REFERENCE
    python coins.py http://localhost:8000 coins.sqlite3

A stake buys a pass for the queue `stakes`. Every run then catches up, and prints the balances.

Coins only move from one account to another, so the balances always add up to nothing. Each move
has a name and is made once, so any run may be killed or repeated, or overlap with another.

Run it at least once in 30 days, after which the feed forgets. Restoring the server from a backup
can let a player use a pass again: they then play with no stake.
"""

import os
import sqlite3
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from uuid import UUID

import httpx

STAKE, WELCOME = 10, 100

server, file, *command = sys.argv[1:]
key = {"Authorization": f"Bearer {os.environ['DURAK_KEY']}"}
service = httpx.Client(base_url=f"{server}/service/v1", headers=key)

books = sqlite3.connect(file, isolation_level=None, timeout=60)
books.executescript("""
    CREATE TABLE IF NOT EXISTS moves (name PRIMARY KEY, payer, payee, coins);
    CREATE TABLE IF NOT EXISTS stakes (reference PRIMARY KEY, player, withdrawn, match, paid_to);
    CREATE TABLE IF NOT EXISTS feed (id PRIMARY KEY, cursor);
    CREATE VIEW IF NOT EXISTS balances AS SELECT account, sum(coins) AS coins FROM (
        SELECT payee AS account, coins FROM moves UNION ALL SELECT payer, -coins FROM moves
    ) GROUP BY account;
""")


@contextmanager
def transaction() -> Iterator[None]:
    with books:
        books.execute("BEGIN IMMEDIATE")
        yield


def move(name: str, payer: str, payee: str, coins: int = STAKE) -> None:
    books.execute("INSERT OR IGNORE INTO moves VALUES (?, ?, ?, ?)", [name, payer, payee, coins])


def pay_out(reference: str, payee: str) -> None:
    move(f"pay {reference}", "table", payee)
    books.execute(
        "UPDATE stakes SET paid_to = ? WHERE reference = ? AND paid_to IS NULL", [payee, reference]
    )


def stake(reference: str, player: str) -> None:
    """The coins are taken first. `settle_passes` asks for the pass until it has an answer."""
    player = str(UUID(player))  # as the feed writes it
    with transaction():
        if books.execute("SELECT 1 FROM stakes WHERE reference = ?", [reference]).fetchone():
            return
        move(f"welcome {player}", "house", player, WELCOME)
        [coins] = books.execute("SELECT coins FROM balances WHERE account = ?", [player]).fetchone()
        if coins < STAKE:
            sys.exit("That player has too few coins.")
        move(f"stake {reference}", player, "table")
        books.execute("INSERT INTO stakes (reference, player) VALUES (?, ?)", [reference, player])


def withdraw(reference: str) -> None:
    books.execute("UPDATE stakes SET withdrawn = 1 WHERE reference = ?", [reference])


def settle_passes() -> None:
    """A stake goes back only on the server's word that its pass will never be spent."""
    held = "SELECT reference, player, withdrawn FROM stakes WHERE paid_to IS NULL"
    for reference, player, withdrawn in books.execute(held).fetchall():
        terms = {"player_id": player, "queue": "stakes", "reference": reference}
        answer = service.post("/passes", json=terms)  # a repeat gives the same pass
        if not (is_dead := answer.status_code in (400, 409)):
            issued = answer.raise_for_status().json()
            if withdrawn or issued["status"] == "revoked" or not issued["player_id"]:
                is_dead = service.delete(f"/passes/{issued['id']}").status_code == 204
        if is_dead:
            with transaction():
                pay_out(reference, player)


def apply(kind: str, data: dict) -> None:
    of_match = "SELECT reference, player, paid_to FROM stakes WHERE match = ?"
    stakes = books.execute(of_match, [data.get("match_id")]).fetchall()
    if kind == "match.started":
        spent = "UPDATE stakes SET match = ? WHERE reference = ? AND paid_to IS NULL"
        books.executemany(spent, [(data["match_id"], seat["pass"]) for seat in data["seats"]])
    elif kind == "match.ended":
        # A quitter is never a winner. A draw or an abandoned match has none, so stakes go back.
        winner = next((data["seats"][seat]["player_id"] for seat in data["winners"]), None)
        for reference, player, _paid_to in stakes:
            pay_out(reference, winner or player)
    elif kind == "match.voided":  # a winner who has spent the coins is left in debt
        for reference, player, paid_to in stakes:
            move(f"void {reference}", paid_to, player)


def next_events() -> list[dict]:
    [cursor] = books.execute("SELECT cursor FROM feed").fetchone() or [""]
    answer = service.get("/events", params={"after": cursor})
    if answer.status_code == 410:
        print("The server was restored, or events have expired. Starting again.", file=sys.stderr)
        answer = service.get("/events")
    return answer.raise_for_status().json()["results"]


titles = {"en": "For coins", "ru": "На монеты", "uk": "На монети"}
service.put("/queues/stakes", json={"title": titles, "gated": True}).raise_for_status()
if command:
    {"stake": stake, "withdraw": withdraw}[command[0]](*map(str.strip, command[1:]))
settle_passes()
while events := next_events():
    with transaction():
        for event in events:
            apply(event["type"], event["data"])
        books.execute("REPLACE INTO feed VALUES (1, ?)", [events[-1]["cursor"]])

for account, coins in books.execute("SELECT * FROM balances ORDER BY coins DESC"):
    print(account, coins)
