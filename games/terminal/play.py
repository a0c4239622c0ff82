"""Play one hand against a bot: REST to sit down, then the socket to play."""

import argparse
import json
import os
import secrets
import sys
from pathlib import Path
from typing import Any

import httpx
from websockets.exceptions import WebSocketException
from websockets.sync.client import ClientConnection, connect

from games.terminal.screen import HELP, Json, read_move, show, tell, verdict


class Refused(Exception):
    pass


def main(argv: list[str]) -> int:
    parser = argparse.ArgumentParser(prog="durak play", description="Play a hand against a bot.")
    parser.add_argument("--url", default=f"http://localhost:{os.environ.get('PORT', 8000)}")
    parser.add_argument("--level", default="standard", help="easy, standard, expert or master")
    parser.add_argument("--transfer", action="store_true", help="allow transfers")
    parser.add_argument("--record", type=Path, help="save the signed record to this file")
    options = parser.parse_args(argv)
    url = (options.url if "://" in options.url else f"http://{options.url}").rstrip("/")
    try:
        _play(url, level=options.level, transfer=options.transfer, record=options.record)
    except (EOFError, KeyboardInterrupt):
        print("\nGoodbye.")
    except (Refused, OSError, httpx.InvalidURL) as error:
        print(f"durak play: {error}", file=sys.stderr)
        return 1
    except (httpx.HTTPError, WebSocketException, json.JSONDecodeError) as error:
        print(f"durak play: no Durak server answers at {url}: {error}", file=sys.stderr)
        return 1
    return 0


def _play(url: str, *, level: str, transfer: bool, record: Path | None) -> None:
    with httpx.Client(base_url=f"{url}/api/v1") as api:
        token = _answer(api.post("/guests"))["token"]
        api.headers["Authorization"] = f"Bearer {token}"
        plan = {"mode": "computer", "bots": [level], "rules": {"transfer": transfer}}
        room = _answer(api.post("/rooms", json=plan))
        ready = {"commitment": room["next_commitment"], "entropy": secrets.token_hex(16)}
        match_id = _answer(api.post(f"/rooms/{room['id']}/ready", json=ready))["match_id"]

        print(HELP)
        with connect(f"ws{url.removeprefix('http')}/ws/v1/rooms/{room['id']}") as socket:
            hello = {"type": "hello", "token": token, "match_id": match_id, "after": 0}
            socket.send(json.dumps(hello))
            print(verdict(_follow(socket)))
        if record:
            record.write_text(json.dumps(_answer(api.get(f"/matches/{match_id}/record"))))
            print(f"Check it with: durak verify {record}")


def _follow(socket: ClientConnection) -> Json:
    """Show each frame, and ask for a move on our turn. Returns the last view."""
    view: Json = {}
    while True:
        frame = json.loads(socket.recv())
        if frame["problem"]:
            print(_explain(frame["problem"]))
        elif frame["match"]:
            view = frame["match"]
            for line in tell(frame["events"], view["you"]):
                print(line)
        else:
            continue
        if view["status"] != "playing":
            return view
        if view["hand"]["turn"] == view["you"]:
            print(show(view))
            while not (move := read_move(input("> "), view)):
                print(HELP)
            move["after"] = view["seq"]
            socket.send(json.dumps({"type": "move", "match_id": view["id"], "move": move}))


def _answer(response: httpx.Response) -> Any:
    if response.headers.get("Content-Type") == "application/problem+json":
        raise Refused(_explain(response.json()))
    return response.raise_for_status().json()


def _explain(problem: Json) -> str:
    return " ".join(error["detail"] for error in problem["errors"] or [problem])
