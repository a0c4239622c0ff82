"""Checking a stored match: first its log, then the columns that were derived from it."""

import re
from collections.abc import Collection
from typing import Any

from games.core.store.archive import StoredMatch
from games.core.store.loaded import Checkpoint, Position, derived_columns
from games.proof.chain import Header, canonical, first_hash
from games.proof.faults import Fault, Unreadable, quoted
from games.proof.signing import Signature
from games.proof.verify import check_signature, checked_steps


class WrongColumns(Fault):
    """The log holds, but its row disagrees with it. This is the only fault that can be repaired."""

    def __init__(self, position: Position, right: dict[str, Any], seq: int | None) -> None:
        super().__init__("wrong_column", f"the log disagrees with {', '.join(right)}", seq)
        self.position = position
        self.right = right


def fault_of(stored: StoredMatch, keys: Collection[str]) -> Fault | None:
    """The first thing wrong with a match. The message never holds a secret or a hidden card."""
    try:
        position = _replay(stored)
        _check_end(stored, position, keys)
        _check_columns(stored, position)
    except Fault as fault:
        return fault.with_traceback(None)
    except (AttributeError, TypeError, ValueError) as error:  # SQLite keeps anything anywhere
        return Unreadable("malformed", f"a stored value cannot be read ({type(error).__name__})")
    return None


def _replay(stored: StoredMatch) -> Position:
    text, seed = stored.row["header"], stored.row["seed"]
    if not re.fullmatch("[0-9a-f]{64}", seed):
        raise Fault("wrong_secret", "the seed is not 64 hex digits")
    secrets, checkpoints, step = stored.secrets, [], None
    for step in checked_steps(text, secrets, stored.log):
        if step.entry.move.type == "deal" and step.state.hand:
            checkpoints.append(Checkpoint(step.entry.seq, step.state.hand.dealer))
    if step is None:
        raise Fault("cut_short", "missing: the log is empty", 1)
    header, last = Header.from_text(text), step.entry
    if header.match != str(stored.id):
        raise Fault("wrong_match", f"the header is that of match {quoted(header.match)}")
    return Position(
        header, first_hash(text), last.seq, last.hash, tuple(checkpoints), step.state, seed, secrets
    )


def _check_end(stored: StoredMatch, position: Position, keys: Collection[str]) -> None:
    """Any start of a good log is good too, so something else must vouch for where it stops:
    the signature or, until there is one, the row's own memory of the newest entry."""
    row = stored.row
    if position.state.ended:
        if not row["signature"]:
            raise Fault("unsigned", "the log has ended, but it has no signature")
        check_signature(Signature(row["public_key"], row["signature"]), position.head, keys)
    elif row["signature"] or row["seq"] > position.seq:
        why = "was signed" if row["signature"] else f"had reached entry {row['seq']}"
        raise Fault("cut_short", f"missing: the log stops, yet the match {why}", position.seq + 1)
    elif all(entry.hash != row["head"] for entry in stored.log):
        raise Fault("head_not_found", "no entry has the hash that the match had reached")


def _check_columns(stored: StoredMatch, position: Position) -> None:
    row = stored.row
    right = {
        name: value
        for name, value in derived_columns(position, stored.log[-1]).items()
        if not _same(value, row[name])
    }
    if right:
        unknown_to_row = (entry.seq + 1 for entry in stored.log[:-1] if entry.hash == row["head"])
        raise WrongColumns(position, right, next(unknown_to_row, None))


def _same(derived: object, stored: object) -> bool:
    if isinstance(derived, tuple):  # which comes back from JSON as a list
        return canonical(derived) == canonical(stored)
    return derived == stored
