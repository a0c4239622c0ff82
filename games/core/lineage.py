"""Refusing to serve a database that has gone back in time: its hands' secrets may be public.

A logical copy gives itself away, since its stamp no longer fits. On PostgreSQL the stamp names the
table and the transaction that wrote it, which `pg_restore` cannot reproduce. On SQLite it is the
file's `user_version`, which `durak backup` raises in its copy. A physical copy looks the same as
its original, and is known only by lacking what a witness saw.
"""

import logging
from datetime import datetime
from pathlib import Path
from typing import Any
from weakref import WeakSet

from django.db import connection, connections
from django.db.backends.signals import connection_created
from django.db.models import F
from django.db.models.expressions import RawSQL
from django.db.models.lookups import Exact
from django.utils import timezone

from api_schema.responses import DatabaseRestored
from games.core.journal.facts import Event
from games.core.models import JournalEntry, Lineage, LogEntry, Match
from games.core.realtime import witness
from games.core.store import read

logger = logging.getLogger(__name__)

_STAMPS = {
    "postgresql": "tableoid || ':' || {transaction}",
    "sqlite": "SELECT CAST(user_version AS TEXT) FROM pragma_user_version",
}
_ADVICE = (
    "The database is a restored copy, or has lost commits, so it is not served. Run"
    " `durak restored` to abandon its unfinished matches or, if it was stopped and moved whole,"
    " `durak restored --nothing-lost`."
)

_folder: Path | None = None
_refusing = False
_checked: WeakSet[Any] = WeakSet()


def guard(data_folder: Path) -> None:
    """From now on, this process's connections raise `DatabaseRestored` when that is so."""
    global _folder
    _folder = data_folder
    connection_created.connect(_check_connection)


def is_refusing() -> bool:
    return _refusing


def check(*, ask_others: bool = True) -> None:
    """Call this regularly too: behind a pooler, the database can change under a connection."""
    global _refusing
    if _folder and _is_restored(_folder, ask_others=ask_others):
        if not _refusing:
            logger.error(_ADVICE)
        _refusing = True
        read.forget_all()
        connection.close()  # so that its next use is checked
        raise DatabaseRestored(_ADVICE)
    _refusing = False


def accept(now: datetime) -> None:
    """Take the database as it is, whatever was seen before. Not under a savepoint."""
    stamp = _STAMPS[connection.vendor].format(transaction="pg_current_xact_id()::xid")
    Lineage.objects.update(stamp=RawSQL(stamp, ()), since=now)


def read_lineage(using: str = "default") -> Any:
    """The row, with `fits`: whether its stamp is this database's."""
    stamp = _STAMPS[connections[using].vendor].format(transaction="xmin")
    return Lineage.objects.using(using).annotate(fits=Exact(F("stamp"), RawSQL(stamp, ()))).get()


def _check_connection(**_: Any) -> None:
    pooled = connection.vendor == "postgresql"  # then this is called each time that one is lent
    if _refusing or not (pooled and connection.connection in _checked):
        check(ask_others=False)
        if pooled:
            _checked.add(connection.connection)


def _is_restored(folder: Path, *, ask_others: bool) -> bool:
    if not witness.current and Lineage._meta.db_table not in connection.introspection.table_names():
        return False  # start-up refuses it as not migrated
    row = read_lineage()
    seen = witness.current or witness.Witness(row.id, folder)
    if ask_others or not witness.current:
        seen.ask_others()
    witness.current = seen
    if row.fits and any(mark.at > row.since and _lacks(mark) for mark in seen.marks):
        Lineage.objects.filter(since=row.since).update(stamp="")  # for those who saw nothing
        return True
    return not row.fits


def _lacks(mark: witness.Mark) -> bool:
    if mark.match_id:  # either will do: damage to one is for the audit to report
        logged = LogEntry.objects.filter(match_id=mark.match_id, hash=mark.hash)
        return not (logged.exists() or Match.objects.filter(pk=mark.match_id, head=mark.hash))
    expires_at = mark.at + Event.kept_for
    return not JournalEntry.objects.filter(expires_at=expires_at) and expires_at > timezone.now()
