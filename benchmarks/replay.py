"""How fast logs replay and records verify on one core.

Times are process CPU time, and each figure is the median of several rounds.
"""

import json
import resource
import subprocess
import sys
import time
from random import Random
from statistics import median

from games.engine.rules import PRESETS
from games.proof.parse import read_header, read_record
from games.proof.replay import decks, opening_state, replay
from games.proof.verify import checked_steps, verify_bytes, verify_parts
from tests.rule_sets import every_rule_set
from tests.signed_records import signed_record
from tests.vectors import RECORDS


def rules_only(record):
    header = read_header(record.header_text)
    state = opening_state(header, record.secrets[0])
    *_, last = replay(state, record.log, decks(header, record.secrets))
    return last.state.ended


def with_chain(record):
    *_, last = checked_steps(record.header_text, record.secrets, record.log)
    return last.state.ended


def seconds(work, items, rounds):
    times = []
    for _ in range(rounds):
        start = time.process_time()
        if not all(map(work, items)):
            raise SystemExit("A record did not replay to its end.")
        times.append(time.process_time() - start)
    return median(times)


def measure(title, rule_sets, rounds):
    rng = Random(1)
    made = [signed_record(rules, rng) for rules in rule_sets]
    records = [read_record(record) for record in made]
    files = [json.dumps(record).encode() for record in made]
    entries = sum(len(record.log) for record in records)
    print(f"{title}: {len(records)} matches, {entries / len(records):.0f} entries each")
    for name, work, items in [
        ("shuffle and rules", rules_only, records),
        ("and shapes, secrets, chain", with_chain, records),
        ("and result, signature", lambda record: verify_parts(record).holds, records),
        ("and reading JSON", lambda data: verify_bytes(data).holds, files),
    ]:
        took = seconds(work, items, rounds)
        each = 1000 * took / len(items)
        print(f"  {name:<28}{entries / took:>9,.0f} entries/s{each:>7.2f} ms a match")


def start_up(rounds):
    command = [sys.executable, "-m", "config", "verify", str(RECORDS / "duel.json")]
    cpu, wall = [], []
    for _ in range(rounds):
        used, start = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]), time.perf_counter()
        subprocess.run(command, check=True, capture_output=True)
        wall.append(time.perf_counter() - start)
        cpu.append(sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - used)
    took = f"{1000 * median(cpu):.0f} ms of CPU, {1000 * median(wall):.0f} ms by the clock"
    print(f"durak verify on one duel, start to exit: {took}")


def main(parser):
    parser.add_argument("--rounds", type=int, default=5)
    rounds = parser.parse_args().rounds
    measure("Duels", [PRESETS["duel"]] * 200, rounds)
    measure("All rule sets", every_rule_set(), rounds)
    start_up(rounds)
