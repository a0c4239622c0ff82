"""What an audit writes: its outcome, and derived columns. Never a log, header or signature."""

from collections.abc import Iterable
from datetime import datetime
from uuid import UUID

from games.core.models import Match
from games.core.store import read, write
from games.core.store.archive import StoredMatch
from games.core.store.checks import WrongColumns
from games.proof.faults import Fault

_CLEAR = {"audit_fault": "", "audit_seq": None}


def record_passes(passed: Iterable[StoredMatch], now: datetime) -> None:
    """A match in play is left unaudited, so that it is audited again when it ends."""
    ended, cleared = [], []
    for stored in passed:
        if stored.row["signature"]:
            ended.append(stored.id)
        elif stored.row["audited_at"] or stored.row["audit_fault"]:
            cleared.append(stored.id)
    Match.objects.filter(pk__in=ended).update(audited_at=now, **_CLEAR)
    Match.objects.filter(pk__in=cleared).update(audited_at=None, **_CLEAR)


def record_fault(match_id: UUID, fault: Fault, now: datetime) -> None:
    outcome = {"audit_fault": f"{fault.code}: {fault.message}", "audit_seq": fault.seq}
    Match.objects.filter(pk=match_id).update(audited_at=now, **outcome)


def rebuild(match_id: UUID, wrong: WrongColumns, now: datetime) -> None:
    """The match must be locked. If it is in play, the next sweep finds what is due in it."""
    write.make_stale(match_id, **wrong.right)
    read.remember(match_id, wrong.position)
    if not wrong.position.state.ended:
        write.reschedule(read.load(match_id), now, now)
