"""How fast `durak audit` is, and whether its memory stays flat.

It stocks a throwaway SQLite database or, under `.ci/with-services`, a PostgreSQL one. The figures
are of the whole command, but for one column that is CPU time less that of a run with no matches.
CPU time leaves out PostgreSQL's own.
"""

import os
import subprocess
import sys
import tempfile
import time
from contextlib import nullcontext

from tests.support.processes import POSTGRESQL_URL, ROOT, Installation, postgresql_database

TARGET = 300


def measure(installation, matches):
    command, start = [*installation.command, "audit"], time.perf_counter()
    with subprocess.Popen(command, cwd=ROOT, env=installation.env, stdout=subprocess.PIPE) as child:
        said = child.stdout.read().decode()
        _, status, usage = os.wait4(child.pid, 0)
    wall, cpu = time.perf_counter() - start, usage.ru_utime + usage.ru_stime
    if status or f"{matches:,} good" not in said:
        raise SystemExit(f"The audit did not pass every match:\n{said}")
    # The peak starts from this process's own size, which is why it does no stocking itself.
    peak = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    return cpu, wall, peak


def main(parser):
    parser.add_argument("sizes", type=int, nargs="*", default=[2000, 20_000], metavar="MATCHES")
    sizes = sorted(set(parser.parse_args().sizes))
    with (
        tempfile.TemporaryDirectory() as folder,
        postgresql_database() if POSTGRESQL_URL else nullcontext("") as url,
        Installation(folder, DATABASE_URL=url) as installation,
    ):
        # An installed package starts from bytecode, so have `migrate` leave some behind.
        installation.env |= {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": folder}
        installation.run("migrate")
        print(
            f"durak audit on {'PostgreSQL' if url else 'SQLite'}; the target is {TARGET} a second"
        )
        start_up, _, peak = measure(installation, 0)
        print(f"With no matches: {start_up:.2f} s of CPU, {peak:.1f} MiB")
        print("   duels  a CPU second  a clock second  less start-up  peak MiB")
        for stocked, size in zip([0, *sizes], sizes, strict=False):
            command = [sys.executable, "-m", "benchmarks.support.stock", str(size - stocked)]
            subprocess.run(
                command, cwd=ROOT, env=installation.env, stdout=subprocess.DEVNULL, check=True
            )
            cpu, wall, peak = measure(installation, size)
            rates = f"{size / cpu:>14,.0f}{size / wall:>16,.0f}{size / (cpu - start_up):>15,.0f}"
            print(f"{size:>8,}{rates}{peak:>10.1f}", flush=True)
