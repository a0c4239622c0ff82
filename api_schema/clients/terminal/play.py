"""Play one hand against a bot, through the Python client library."""

import argparse
import json
import os
import sys
from pathlib import Path

import httpx

from api_schema.clients.terminal.screen import HELP, choices, read_move, show, tell, verdict
from durak_client import Client, Problem, Table, TableClosed, Timing, Unreachable
from durak_client.schema import Match, RulesInput


def main(argv: list[str]) -> int:
    parser = argparse.ArgumentParser(prog="durak play", description="Play a hand against a bot.")
    parser.add_argument("--url", default=f"http://localhost:{os.environ.get('PORT', 8000)}")
    parser.add_argument("--level", default="standard", help="easy, standard, expert or master")
    parser.add_argument("--transfer", action="store_true", help="allow transfers")
    parser.add_argument("--show-trump", action="store_true", help="also by showing a trump")
    parser.add_argument("--no-opening-transfer", action="store_true", help="but not in bout one")
    parser.add_argument("--deck", type=int, help="24, 36 or 52 cards")
    parser.add_argument("--opening-limit", type=int, help="5 or 6 attacks, until a bout is beaten")
    parser.add_argument("--record", type=Path, help="save the signed record to this file")
    options = parser.parse_args(argv)
    url = (options.url if "://" in options.url else f"http://{options.url}").rstrip("/")
    try:
        with Client(url, timing=Timing(attempts=3)) as client:
            _play(client, level=options.level, rules=_rules(options), record=options.record)
    except (EOFError, KeyboardInterrupt):
        print("\nGoodbye.")
    except (Problem, TableClosed, OSError, ValueError, httpx.InvalidURL) as error:
        print(f"durak play: {error}", file=sys.stderr)
        return 1
    except Unreachable as error:
        print(f"durak play: no Durak server answers at {url}: {error}", file=sys.stderr)
        return 1
    return 0


def _rules(options: argparse.Namespace) -> RulesInput:
    return RulesInput(
        transfer=options.transfer or options.show_trump or options.no_opening_transfer,
        show_trump=options.show_trump,
        opening_transfer=not options.no_opening_transfer,
        deck=options.deck,
        opening_limit=options.opening_limit,
    )


def _play(client: Client, *, level: str, rules: RulesInput, record: Path | None) -> None:
    client.create_guest()
    room = client.create_room(mode="computer", bots=[level], rules=rules)
    with client.table(room["id"]) as table:
        table.ready()
        print(HELP)
        view = _follow(table)
    if record:
        record.write_text(json.dumps(client.get_record(view["id"])))
        print(f"Check it with: durak verify {record}")


def _follow(table: Table) -> Match:
    """Tell what happens, and ask for a move on our turn. Returns the last view."""
    for update in table:
        if not (view := update.match):
            continue
        for line in tell(update.events, view["you"]):
            print(line)
        if view["status"] != "playing":
            print(verdict(view))
            for proof in update.proofs:
                if proof.reason:
                    print(f"The server's deal failed its check: {proof.reason}.")
            return view
        if choices(view):
            _take_turn(table, view)
    raise TableClosed


def _take_turn(table: Table, view: Match) -> None:
    while True:
        print(show(view))
        while not (move := read_move(input("> "), view)):
            print(HELP)
        outcome = table.move(**move)
        if outcome.problem:
            print(outcome.problem)
        if outcome.result != "refused":
            return
