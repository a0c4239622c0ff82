"""Changing stored matches behind the triggers, and running the commands that should notice."""

import io
from contextlib import contextmanager, redirect_stdout

from django.core.management import call_command
from django.db import connection

from games.core.models import LogEntry, Match
from games.core.store import read, triggers
from games.proof.chain import first_hash, next_hash
from games.proof.signing import sign


def durak(*arguments):
    """Run a command in this process. Returns its exit status and the lines it printed."""
    status = 0
    with redirect_stdout(io.TextIOWrapper(io.BytesIO(), "utf-8")) as printed:
        try:
            call_command(*arguments)
        except SystemExit as stop:
            status = stop.code
    printed.seek(0)
    return status, printed.read().splitlines()


@contextmanager
def tampering():
    connection.check_constraints()  # PostgreSQL alters no table that has checks pending
    with triggers.lifted(connection):
        yield
        connection.check_constraints()
    read.forget_all()


def row(match_id):
    return Match.objects.filter(pk=match_id)


def entry(match_id, seq):
    return LogEntry.objects.filter(match_id=match_id, seq=seq)


def copy_entry(match_id, seq, /, **changes):
    LogEntry.objects.create(**entry(match_id, seq).values().get() | changes)


def rechain(match_id, *, signing_key=None):
    """Make every hash fit again and, with a key, the row's head and signature too."""
    head = first_hash(row(match_id).get().header)
    for seq, move, by, at, _ in read.entries(match_id, after=0, upto=10**6):
        head = next_hash(head, seq, move, by, at)
        entry(match_id, seq).update(hash=head)
    if signing_key:
        public_key, signature = sign(signing_key, head)
        row(match_id).update(head=head, public_key=public_key, signature=signature)


def snapshot(match_id):
    """All that is stored of a match, but for how its audit went."""
    columns = row(match_id).values().get()
    log = list(LogEntry.objects.filter(match_id=match_id).order_by("seq").values())
    return {name: value for name, value in columns.items() if not name.startswith("audit")}, log
