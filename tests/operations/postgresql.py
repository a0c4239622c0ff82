"""A PostgreSQL server of a test's own, so that the test can kill it."""

import os
import shutil
import signal
import subprocess
import tempfile
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil
import psycopg

from tests.support.processes import Process, free_port

_OWNER = "postgres" if os.geteuid() == 0 else None  # PostgreSQL refuses to run as root


class PostgreSQL(Process):
    def __init__(self, folder, log):
        self.port = port = free_port()
        self.data = Path(folder, "data")
        self.url = f"postgres://durak@127.0.0.1:{port}/postgres"
        command = ["postgres", "-D", self.data, "-h", "127.0.0.1", "-p", str(port), "-k", folder]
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

    def crash(self):
        """As abrupt as `kill` for its clients and its files, but it frees its shared memory."""
        if self.child and self.child.poll() == -signal.SIGKILL:
            self.start()  # which takes over the memory that it left
        if self.child:
            self.child.send_signal(signal.SIGQUIT)
            self.child.wait()

    def sql(self, query, *values):
        """The first row, if the query gives one."""
        with psycopg.connect(self.url, autocommit=True) as database:
            cursor = database.execute(query, values or None)
            return cursor.fetchone() if cursor.description else None

    def create(self, settings=""):
        self._fill("initdb", "-U", "durak", "-A", "trust", "-E", "UTF8", "--locale", "C")
        with (self.data / "postgresql.conf").open("a") as file:
            file.write(settings)
        return self.start()

    def follow(self, url):
        """Drop whatever this server held, and start it as a standby of another."""
        self._fill("pg_basebackup", "-d", url, "--write-recovery-conf", "--checkpoint", "fast")
        return self.start()

    def _fill(self, program, *options):
        shutil.rmtree(self.data, ignore_errors=True)
        command = [program, "-D", self.data, "--no-sync", *options]
        with self.log.open("ab") as log:
            subprocess.run(command, stdout=log, stderr=log, check=True, **self.options)


@contextmanager
def empty_postgresql(log):
    """A place for a server, which has yet to `create` or `follow`."""
    with tempfile.TemporaryDirectory() as folder:
        if _OWNER:
            shutil.chown(folder, _OWNER)
        server = PostgreSQL(folder, log)
        try:
            yield server
        finally:
            server.crash()


@contextmanager
def own_postgresql(log):
    with empty_postgresql(log) as server:
        yield server.create()
