"""A worker whose Redis vanishes without closing anything, and is back at the same address."""

import select
import socket
import sqlite3
import sys
import threading
from contextlib import closing, suppress
from socketserver import BaseRequestHandler, ThreadingTCPServer
from urllib.parse import urlsplit

from tests.support.processes import Installation, needs_postgresql, wait_until

pytestmark = needs_postgresql

QUICK_TO_NOTICE = """
import sys
from config import cli, settings
settings.CELERY_BROKER_TRANSPORT_OPTIONS |= {"health_check_interval": 1, "socket_timeout": 2}
sys.exit(cli.main())
"""


class Relay(ThreadingTCPServer):
    daemon_threads = True

    def __init__(self, target):
        super().__init__(("127.0.0.1", 0), Relayed)
        self.target, self.outages, self.kept_open = target, 0, []
        threading.Thread(target=self.serve_forever, args=[0.02], daemon=True).start()

    def shutdown_request(self, request):
        self.kept_open.append(request)

    def server_close(self):
        self.shutdown()
        for request in self.kept_open:
            request.close()
        super().server_close()


class Relayed(BaseRequestHandler):
    def handle(self):
        outages = self.server.outages
        with suppress(OSError), socket.create_connection(self.server.target) as target:
            other = {self.request: target, target: self.request}
            while True:
                source, *_ = select.select(other, [], [])[0]
                data = source.recv(65536)
                if not data or self.server.outages > outages:
                    return
                other[source].sendall(data)


def test_the_worker_connects_again(tmp_path):
    with Installation(tmp_path, command=(sys.executable, "-c", QUICK_TO_NOTICE)) as installation:
        installation.start_redis()
        installation.run("migrate")
        installation.start("beat")
        with (
            Relay(("127.0.0.1", urlsplit(installation.env["REDIS_URL"]).port)) as relay,
            closing(sqlite3.connect(tmp_path / "data/durak.sqlite3")) as database,
        ):
            installation.env["REDIS_URL"] = f"redis://127.0.0.1:{relay.server_address[1]}"
            installation.start("worker", "--queue", "default")

            def last_sweep():
                return database.execute(
                    "SELECT at FROM games_pulse WHERE part = 'sweep'"
                ).fetchone()

            wait_until(last_sweep)
            relay.outages += 1
            for _ in range(6):  # more than can have been under way
                wait_until(lambda before=last_sweep(): last_sweep() != before)  # noqa: B008
