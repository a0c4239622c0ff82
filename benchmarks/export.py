"""What exporting 5,000 matches costs a web node and its players.

Run it under .ci/with-services.
"""

import json
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from statistics import median
from zipfile import ZipFile

import psycopg
import uvloop

from benchmarks.support.bystanders import Bystanders
from benchmarks.support.timing import settle
from tests.support.processes import ROOT, running_service

SIZES = (500, 5_000)


def download(node, person):
    headers, start = {"Authorization": f"Bearer {person.token}"}, time.perf_counter()
    with tempfile.TemporaryFile() as file:
        with node.http.stream("GET", "/api/v1/me/export", headers=headers) as response:
            file.writelines(response.raise_for_status().iter_bytes())
        found = {
            "seconds": round(time.perf_counter() - start, 1),
            "mb": round(file.tell() / 1e6, 1),
        }
        return found, ZipFile(file).getinfo("records.jsonl").file_size


def delays(moves):
    return {"median_ms": round(1000 * median(moves), 1), "slowest_ms": round(1000 * max(moves))}


def main(parser):
    parser.parse_args()
    with (
        tempfile.TemporaryDirectory() as folder,
        running_service(folder, DURAK_SWEEP_SECONDS="5") as (installation, node),
        psycopg.connect(installation.env["DATABASE_URL"], autocommit=True) as database,
        ThreadPoolExecutor(1) as caller,
    ):
        command = [sys.executable, "-m", "benchmarks.support.stock", str(sum(SIZES))]
        subprocess.run(command, cwd=ROOT, env=installation.env, check=True, stdout=sys.stderr)
        people = [node.guest() for _ in SIZES]
        for seat, (person, size) in enumerate(zip(people, SIZES, strict=True)):
            some = "SELECT id FROM games_participant WHERE seat = %s LIMIT %s"
            handing_over = f"UPDATE games_participant SET player_id = %s WHERE id IN ({some})"
            database.execute(handing_over, [person.id, seat, size])
        database.execute("UPDATE games_participant SET counted = true; ANALYZE")
        [web] = node.processes()
        uvloop.run(settle(web))
        bystanders = Bystanders(node)
        print(json.dumps({"undisturbed": delays([bystanders.timed_move() for _ in range(300)])}))
        for person, size in zip(people, SIZES, strict=True):
            before, memory, moves = web.memory_info().rss, [], []
            under_way = caller.submit(download, node, person)
            while not under_way.done():
                moves.append(bystanders.timed_move())
                memory.append(web.memory_info().rss)
            found, unpacked = under_way.result()
            sizes = {
                "records_mb": round(unpacked / 1e6),
                "more_memory_mb": round((max(memory) - before) / 1e6),
            }
            print(json.dumps({"matches": size, **found, **sizes, "moves": delays(moves)}))
