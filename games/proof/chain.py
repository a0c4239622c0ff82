"""A match's header and log entries, and the hash chain that binds them."""

import hashlib
import json
from datetime import UTC, datetime
from typing import Any, NamedTuple

from games.engine.moves import Move
from games.engine.rules import Rules

FORMAT = "durak-record/1"

canonical = json.JSONEncoder(sort_keys=True, separators=(",", ":")).encode


class Header(NamedTuple):
    match: str
    rules: Rules
    bots: tuple[str | None, ...]
    commitment: str
    entropy: tuple[str, ...]

    def text(self) -> str:
        """The exact text that is hashed, and stored."""
        return canonical({**self._asdict(), "format": FORMAT, "rules": self.rules._asdict()})

    @classmethod
    def from_text(cls, text: str) -> "Header":
        fields = json.loads(text)
        return cls(
            match=fields["match"],
            rules=Rules(**fields["rules"]),
            bots=tuple(fields["bots"]),
            commitment=fields["commitment"],
            entropy=tuple(fields["entropy"]),
        )


class Entry(NamedTuple):
    seq: int
    move: Move
    by: str
    at: str
    hash: str

    def as_json(self) -> dict[str, Any]:
        move = self.move
        return {
            "seq": self.seq,
            "type": move.type,
            "seat": move.seat,
            "cards": list(move.cards),
            "target": move.target,
            "reason": move.reason,
            "by": self.by,
            "at": self.at,
            "hash": self.hash,
        }

    @classmethod
    def from_json(cls, fields: dict[str, Any]) -> "Entry":
        cards = tuple(fields["cards"])
        move = Move(fields["type"], fields["seat"], cards, fields["target"], fields["reason"])
        return cls(fields["seq"], move, fields["by"], fields["at"], fields["hash"])


def timestamp(moment: datetime) -> str:
    return moment.astimezone(UTC).isoformat(timespec="milliseconds").replace("+00:00", "Z")


def first_hash(header_text: str) -> str:
    return hashlib.sha256(header_text.encode()).hexdigest()


def next_hash(previous: str, seq: int, move: Move, by: str, at: str) -> str:
    fields: dict[str, object] = {"seq": seq, "type": move.type, "by": by, "at": at}
    if move.seat is not None:
        fields["seat"] = move.seat
    if move.cards:
        fields["cards"] = move.cards
    if move.target is not None:
        fields["target"] = move.target
    if move.reason is not None:
        fields["reason"] = move.reason
    return hashlib.sha256((previous + canonical(fields)).encode()).hexdigest()


def follows(previous: str, entry: Entry) -> bool:
    return entry.hash == next_hash(previous, entry.seq, entry.move, entry.by, entry.at)
