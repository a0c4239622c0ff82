"""A PostgreSQL server of a test's own, so that the test can kill it."""

import os
import shutil
import subprocess
import tempfile
from contextlib import contextmanager, suppress

import psutil
import psycopg

from tests.support.processes import Process, free_port

_OWNER = "postgres" if os.geteuid() == 0 else None  # PostgreSQL refuses to run as root


class PostgreSQL(Process):
    def __init__(self, folder, log):
        port = free_port()
        self.url = f"postgres://durak@127.0.0.1:{port}/postgres"
        command = ["postgres", "-D", folder, "-h", "127.0.0.1", "-p", str(port), "-k", folder]
        super().__init__(command, log=log, cwd=folder, user=_OWNER)

    def start(self):
        return super().start().wait_for(self.is_ready)

    def is_ready(self):
        with suppress(psycopg.OperationalError), psycopg.connect(self.url):
            return True

    def processes(self):
        server = psutil.Process(self.child.pid)
        return [server, *server.children()]

    def kill(self):
        """Every one of its processes, with no chance to write anything out."""
        if self.child.poll() is None:
            server = psutil.Process(self.child.pid)
            server.suspend()
            for backend in server.children():
                with suppress(psutil.NoSuchProcess):
                    backend.kill()
        super().kill()


@contextmanager
def own_postgresql(log):
    with tempfile.TemporaryDirectory() as folder:
        if _OWNER:
            shutil.chown(folder, _OWNER)
        options = ["-U", "durak", "-A", "trust", "-E", "UTF8", "--locale", "C", "--no-sync"]
        subprocess.run(["initdb", "-D", folder, *options], cwd=folder, user=_OWNER, check=True)
        server = PostgreSQL(folder, log)
        try:
            yield server.start()
        finally:
            server.child.send_signal(3)  # an immediate stop, which still frees its shared memory
            server.child.wait()
