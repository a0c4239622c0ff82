"""The parts of a full installation, and the CPU that each uses."""

import asyncio
import json
import resource
import signal
import sys
import tempfile
from collections import Counter, defaultdict
from contextlib import contextmanager
from itertools import permutations, product
from uuid import uuid4

import psutil
import psycopg

from benchmarks.support.timing import cpu_seconds, machine_seconds, settle
from tests.support.pooler import put_a_pooler_before
from tests.support.processes import Installation, postgresql_database

DEFAULTS = {"DURAK_BOT_DELAY_MS": "600", "DURAK_SWEEP_SECONDS": "5", "DURAK_RATE_LIMITS": "on"}
MOST_LINES = 40
DEAREST_QUERIES = """
    SELECT total_exec_time + total_plan_time, calls, query FROM pg_stat_statements
    WHERE dbid = (SELECT oid FROM pg_database WHERE datname = current_database())
    ORDER BY 1 DESC LIMIT %s
"""


class Cluster:
    def __init__(self, installation, url, nodes, *, is_pooled):
        self.installation, self.url = installation, url
        self.keeps_accounts = "LEDGER" in installation.env
        installation.run("migrate")
        parts = (
            {"pooler": [put_a_pooler_before(installation, url, sessions=12)]} if is_pooled else {}
        )
        for use in ("tasks", "limits", "updates"):
            parts[f"redis_{use}"] = [installation.start_redis()]
            if use != "updates":
                installation.env[f"DURAK_{use.upper()}_REDIS_URL"] = installation.env["REDIS_URL"]
        parts["workers"] = [installation.start("worker"), installation.start("beat")]
        parts["web"] = [installation.serve() for _ in range(nodes)]
        self.parts = {name: [part.processes()[0] for part in each] for name, each in parts.items()}
        self.ports = [node.port for node in parts["web"]]

    async def settle(self):
        for process in self._own():
            await settle(process)

    def make_friends(self, ring, each):
        """With their neighbours, and in the database: the limit on requests would take hours."""
        columns = "friends_friendship (player_id, other_id, status, since, id)"
        with psycopg.connect(self.url) as database:
            with database.cursor().copy(f"COPY {columns} FROM STDIN") as copy:
                for place, distance in product(range(len(ring)), range(1, each // 2 + 1)):
                    for two in permutations((ring[place].id, ring[place - distance].id)):
                        copy.write_row((*two, "friend", "now", uuid4()))
            database.execute("ANALYZE friends_friendship")

    async def busy_cores(self, seconds):
        """Over the next so many seconds. The benchmark's own process is left out."""
        if self.keeps_accounts:
            self._open_accounts()
        before = self._cpu()
        await asyncio.sleep(seconds)
        cores = {name: (used - before[name]) / seconds for name, used in self._cpu().items()}
        if self.keeps_accounts:
            await self._print_accounts(seconds)
        return cores | {"all": sum(cores.values())}

    def _own(self):
        return self.parts["web"] + self.parts["workers"]

    def _cpu(self):
        used = {name: sum(map(cpu_seconds, processes)) for name, processes in self.parts.items()}
        others = sum(used.values()) + cpu_seconds(psutil.Process())
        return used | {"postgresql_and_kernel": machine_seconds() - others}

    def _open_accounts(self):
        with psycopg.connect(self.url, autocommit=True) as database:
            database.execute("CREATE EXTENSION IF NOT EXISTS pg_stat_statements")
            database.execute("SELECT pg_stat_statements_reset()")
        for process in self._own():
            process.send_signal(signal.SIGURG)

    async def _print_accounts(self, seconds):
        for process in self._own():
            process.send_signal(signal.SIGURG)
        await asyncio.sleep(2)
        accounts = defaultdict(Counter)
        for part in ("web", "workers"):
            for process in self.parts[part]:
                text = (self.installation.folder / f"{process.pid}.json").read_text()
                for title, account in json.loads(text).items():
                    accounts[f"{part}: {title}"].update(account)
        print("ms a second, times a second, ms each, trips to the database each")
        dearest = sorted(accounts.items(), key=lambda item: -item[1]["seconds"])[:MOST_LINES]
        for title, account in dearest:
            ms, times = 1000 * account["seconds"], account["times"]
            each = (
                f"{times / seconds:7.2f}{ms / times:7.2f}{account['trips'] / times:6.1f}"
                if times
                else ""
            )
            print(f"{ms / seconds:7.1f}{each:<20}  {title}")
        print("ms a second, times a second, query")
        with psycopg.connect(self.url) as database:
            for ms, calls, query in database.execute(DEAREST_QUERIES, [MOST_LINES]):
                text = " ".join(query.replace('"', "").split())
                print(
                    f"{ms / seconds:7.2f}{calls / seconds:7.1f}  {text[:50]} … {text[50:][-100:]}"
                )


def add_options(parser):
    parser.add_argument(
        "--accounts", action="store_true", help="list CPU by request, task and query"
    )


@contextmanager
def running_cluster(options, *, nodes, is_pooled=False):
    """A pooler here keeps no prepared statements."""
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most_files, 65_536), most_files))
    with tempfile.TemporaryDirectory() as folder, postgresql_database() as url:
        settings = DEFAULTS | {"DATABASE_URL": url}
        if is_pooled:
            settings["DURAK_PREPARED_STATEMENTS"] = "off"
        if options.accounts:
            settings |= {
                "LEDGER": folder,
                "command": (sys.executable, "-m", "benchmarks.support.ledger"),
            }
            with psycopg.connect(url, autocommit=True) as database:
                name = database.info.dbname
                database.execute(
                    f"ALTER DATABASE {name} SET pg_stat_statements.track_planning = on"
                )
        with Installation(folder, **settings) as installation:
            yield Cluster(installation, url, nodes, is_pooled=is_pooled)
