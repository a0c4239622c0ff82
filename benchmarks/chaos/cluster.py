"""The installation that a chaos run breaks. Each link between two parts can be a relay."""

from contextlib import ExitStack, contextmanager

from tests.operations.postgresql import empty_postgresql
from tests.support.processes import Installation, free_port, wait_until
from tests.support.relay import Relay

NODES = ("web 1", "web 2")
WORKERS = ("worker 1", "worker 2")
CLIENTS = (*NODES, *WORKERS, "beat")  # of PostgreSQL or Redis

_POSTGRESQL = """
max_connections = 300
wal_keep_size = 256MB
wal_retrieve_retry_interval = 200ms
"""
_SERVICE = {"DURAK_BOT_DELAY_MS": "100", "DURAK_SWEEP_SECONDS": "1", "DURAK_RATE_LIMITS": "on"}


class Cluster:
    def __init__(self, folder, stack, *, synchronous, relayed, settings):
        self.synchronous = synchronous
        self.servers = [
            stack.enter_context(empty_postgresql(folder / f"postgresql-{number}.log"))
            for number in (1, 2)
        ]
        self.primary, self.standby = self.servers
        self.replication = stack.enter_context(Relay(self.primary.url))
        self.primary.create(_POSTGRESQL)

        direct = _either_of(server.port for server in self.servers)
        self.installation = Installation(folder, DATABASE_URL=direct, **_SERVICE | settings)
        # A worker that loses Redis may leave a temporary file of the tasks that it held.
        self.installation.env["TMPDIR"] = str(folder)
        stack.enter_context(self.installation)
        self._parts = {"Redis": self.installation.start_redis()}
        self.installation.run("migrate")
        self.make_standby()

        urls = {server: server.url for server in self.servers}
        urls[self.part("Redis")] = self.installation.env["REDIS_URL"]
        self.links = {
            (client, server): stack.enter_context(Relay(url))
            for client in (CLIENTS if relayed else ())
            for server, url in urls.items()
        }
        stack.enter_context(self.installation)  # again, to end before its links
        self.metrics_ports = {worker: free_port() for worker in WORKERS}
        for name in reversed(CLIENTS):
            self._parts[name] = self._start(name)
        self.nodes = [self.part(name) for name in NODES]

    def part(self, name):
        return {**self._parts, "primary": self.primary, "standby": self.standby}[name]

    def promote_standby(self):
        """It commits alone until `make_standby`."""
        assert self.standby.sql("SELECT pg_promote()") == (True,)
        self.primary, self.standby = self.standby, self.primary

    def make_standby(self):
        self.replication.target_port = self.primary.port
        self.standby.follow(self.replication.url)
        self.replicate(synchronously=self.synchronous)

    def replicate(self, *, synchronously):
        self.synchronous, names = synchronously, "*" if synchronously else ""
        self.primary.sql(f"ALTER SYSTEM SET synchronous_standby_names = '{names}'")
        self.primary.sql("SELECT pg_reload_conf()")
        self.wait_for_standby()

    def wait_for_standby(self):
        """Until it has what the primary committed without it, or before a restart."""
        state = "sync" if self.synchronous else "async"
        following = "SELECT 1 FROM pg_stat_replication WHERE sync_state = %s AND flush_lsn >= %s"
        for _ in range(2):  # once more, for what was committed while it was catching up
            [written] = self.primary.sql("SELECT pg_current_wal_flush_lsn()")
            wait_until(lambda written=written: self.primary.sql(following, state, written))

    def _start(self, name):
        variables = {}
        if self.links:
            ports = (self.links[name, server].port for server in self.servers)
            variables["DATABASE_URL"] = _either_of(ports)
            variables["REDIS_URL"] = self.links[name, self.part("Redis")].url
        if name in NODES:
            return self.installation.serve(**variables)
        if name in WORKERS:
            variables["DURAK_METRICS_PORT"] = str(self.metrics_ports[name])
            return self.installation.start("worker", "--queue", "default", **variables)
        return self.installation.start("beat", **variables)


@contextmanager
def running_cluster(folder, *, synchronous=True, relayed=True, **settings):
    """Without relays it carries more players, but no link except the standby's can be broken."""
    with ExitStack() as stack:
        yield Cluster(folder, stack, synchronous=synchronous, relayed=relayed, settings=settings)


def _either_of(ports):
    hosts = ",".join(f"127.0.0.1:{port}" for port in ports)
    return f"postgres://durak@{hosts}/postgres?target_session_attrs=read-write"
