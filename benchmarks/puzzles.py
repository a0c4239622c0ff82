"""How long an attempt at a puzzle takes over HTTP, for one signed-in player, in ms.

At each turn the player tries a random legal card, which is mostly wrong and so brings two whole
lines, and then plays on as the solution does. Right and wrong are timed alike.
"""

import json
import tempfile
import time
from collections import defaultdict
from random import Random

from ai.puzzles.puzzle import shipped
from benchmarks.support.timing import percentile_ms
from tests.support.processes import running_service, wait_until


def some_move(legal, random):
    moves = [
        {"type": kind, "cards": [card]} for kind in ("attack", "transfer") for card in legal[kind]
    ]
    moves += [
        {"type": "beat", "cards": [card], "target": answer["target"]}
        for answer in legal["beat"]
        for card in answer["cards"]
    ]
    return random.choice(moves + [{"type": kind} for kind in ("take", "done") if legal[kind]])


def run(node, keys, random):
    headers, seconds = {"Authorization": f"Bearer {node.guest().token}"}, defaultdict(list)

    def send(key, moves):
        return node.http.post(
            f"/api/v1/puzzles/{key}/attempt", json={"moves": moves}, headers=headers
        )

    def timed(key, moves):
        start = time.perf_counter()
        answer = send(key, moves)
        took, played = time.perf_counter() - start, answer.raise_for_status().json()
        for name in ("all", played["status"]):
            seconds[name].append(took)
        return played

    wait_until(lambda: send(keys[0], []).status_code == 200, timeout=120)
    for key in keys:
        moves, played = [], timed(key, [])
        while played["status"] == "playing":
            moves.append(some_move(played["legal"], random))
            if (played := timed(key, moves))["status"] == "failed":
                own = [each for each in played["solution"] if each["by"] == "you"]
                moves[-1] = {
                    name: own[len(moves) - 1][name] for name in ("type", "cards", "target")
                }
                played = timed(key, moves)
        if played["status"] != "solved":
            raise SystemExit(f"The solution that was given for {key} does not solve it.")
    return {
        name: {
            "attempts": len(each),
            "median": percentile_ms(each, 0.5),
            "p99": percentile_ms(each, 0.99),
            "slowest": round(1000 * max(each), 2),
        }
        for name, each in seconds.items()
    }


def main(parser):
    parser.add_argument("--puzzles", type=int, default=300)
    random = Random(1)
    keys = random.sample(list(shipped()), parser.parse_args().puzzles)
    with tempfile.TemporaryDirectory() as folder, running_service(folder) as (_, node):
        print(json.dumps(run(node, keys, random)))
