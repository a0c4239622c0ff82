"""Whether the database is fit to serve from, with errors that say what to do."""

import fcntl
import os
from collections.abc import Iterator
from contextlib import closing, contextmanager

from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.core.management import call_command
from django.db import DatabaseError, OperationalError, connections
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.migrations.executor import MigrationExecutor

from games.core.store.triggers import GUARDS

_LOCK = int.from_bytes(b"durak")
_WORKING_TRIGGERS = {
    "postgresql": """
        SELECT tgname FROM pg_trigger WHERE tgenabled IN ('O', 'A') AND pg_table_is_visible(tgrelid)
    """,
    "sqlite": "SELECT name FROM sqlite_master WHERE type = 'trigger'",
}


def require_ready(alias: str = "default") -> None:
    connection = connections[alias]
    executor = MigrationExecutor(connection)
    known, applied = executor.loader.disk_migrations, executor.loader.applied_migrations
    if _is_behind(executor):
        raise ImproperlyConfigured(f"{_named(connection)} is not migrated. Run `durak migrate`.")
    if later := sorted(".".join(key) for key in applied.keys() - known.keys()):
        raise ImproperlyConfigured(
            f"{_named(connection)} was migrated by a later release ({later[-1]}). Run that release,"
            " or restore the backup from before the upgrade."
        )
    if missing := _missing_triggers(connection):
        raise ImproperlyConfigured(
            f"{_named(connection)} lacks triggers that keep history from being changed"
            f" ({', '.join(missing)}). Run `durak migrate` to put them back."
        )


def needs_upgrade() -> bool:
    """It has been in use, and a migration is pending."""
    connection = connections["default"]
    in_use = "games_node" in connection.introspection.table_names()
    return in_use and _is_behind(MigrationExecutor(connection))


def create_if_embedded() -> None:
    """In a fresh one-process installation, do what its first `durak serve` would."""
    if not settings.REDIS_URL and not connections["default"].introspection.table_names():
        call_command("migrate", verbosity=0, interactive=False)


def explain(error: DatabaseError, *, migrating: bool) -> None:
    """Raise a plainer error, if this one comes of how the database was set up."""
    connection = connections["default"]
    try:
        connection.close()
        if getattr(error.__cause__, "sqlstate", None) == "42501":
            raise ImproperlyConfigured(f"The role in DATABASE_URL lacks a right: {error}")
        connection.ensure_connection()
        if not migrating and not _is_out_of_space(error):
            require_ready()
    except DatabaseError as failure:
        raise ImproperlyConfigured(f"{_named(connection)} cannot be used: {failure}") from error
    if isinstance(error, OperationalError):  # such as a full disk
        raise ImproperlyConfigured(f"{_named(connection)} cannot be used: {error}") from error


@contextmanager
def sole_use(alias: str = "default") -> Iterator[None]:
    """Without Redis, two servers would not hear each other's moves. A crash frees the lock."""
    with closing(connections.create_connection(alias)) as connection:
        lock = _lock_file if connection.vendor == "sqlite" else _advisory_lock
        with lock(connection) as taken:
            if not taken:
                raise ImproperlyConfigured(
                    f"{_named(connection)} is in use by another `durak serve`. Stop that one"
                    " first: only servers with REDIS_URL can share a database."
                )
            yield


@contextmanager
def _lock_file(connection: BaseDatabaseWrapper) -> Iterator[bool]:
    connection.ensure_connection()  # a file that cannot be opened is reported as that
    path = f"{connection.settings_dict['NAME']}.lock"
    with os.fdopen(os.open(path, os.O_CREAT | os.O_WRONLY, 0o600), "w") as file:
        taken = True
        try:
            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            taken = False
        yield taken


@contextmanager
def _advisory_lock(connection: BaseDatabaseWrapper) -> Iterator[bool]:
    """Held by a transaction: a pooler would lend a session's lock to others, and outlive us."""
    taken = True
    with connection.cursor() as cursor:
        cursor.execute("""
            BEGIN;
            SET LOCAL idle_in_transaction_session_timeout = 0;
            SET LOCAL tcp_keepalives_idle = 10;
            SET LOCAL tcp_keepalives_interval = 2;
            SET LOCAL lock_timeout = '2s'  -- for a killed server's session to end
        """)
        try:
            cursor.execute("SELECT pg_advisory_xact_lock(%s)", [_LOCK])
        except OperationalError:
            taken = False
    yield taken


def _is_behind(executor: MigrationExecutor) -> bool:
    return bool(executor.migration_plan(executor.loader.graph.leaf_nodes()))


def _is_out_of_space(error: DatabaseError) -> bool:
    """Then it is no use being told to migrate."""
    name: str = getattr(error.__cause__, "sqlite_errorname", "")
    return name.startswith(("SQLITE_FULL", "SQLITE_IOERR"))


def _missing_triggers(connection: BaseDatabaseWrapper) -> list[str]:
    with connection.cursor() as cursor:
        cursor.execute(_WORKING_TRIGGERS[connection.vendor])
        present = {name for (name,) in cursor.fetchall()}
    return [
        guard.name
        for guard in GUARDS
        if guard.name not in present and (guard.event, connection.vendor) != ("TRUNCATE", "sqlite")
    ]


def _named(connection: BaseDatabaseWrapper) -> str:
    from_url = connection.alias == "default" and os.environ.get("DATABASE_URL")
    variable = "DATABASE_URL" if from_url else "DURAK_DATA_DIR"
    return f"The database {connection.settings_dict['NAME']} ({variable})"
