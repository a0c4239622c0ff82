"""A match's header and log entries, and the hash chain that binds them."""

import hashlib
import json
from collections.abc import Mapping
from datetime import UTC, datetime
from json.encoder import encode_basestring_ascii as _string
from typing import Any, NamedTuple

from games.engine.moves import Move
from games.engine.rules import Rules, written
from games.proof.shapes import EntryJson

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
        return canonical({**self._asdict(), "format": FORMAT, "rules": written(self.rules)})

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

    def as_json(self) -> EntryJson:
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
    def from_json(cls, fields: Mapping[str, Any]) -> "Entry":
        cards = tuple(fields["cards"])
        move = Move(fields["type"], fields["seat"], cards, fields["target"], fields["reason"])
        return cls(fields["seq"], move, fields["by"], fields["at"], fields["hash"])


def timestamp(moment: datetime) -> str:
    return moment.astimezone(UTC).isoformat(timespec="milliseconds").replace("+00:00", "Z")


def first_hash(header_text: str) -> str:
    return hashlib.sha256(header_text.encode()).hexdigest()


def next_hash(previous: str, seq: int, move: Move, by: str, at: str) -> str:
    """Hash `canonical(entry)`, spelled out in key order: the encoder is much slower."""
    kind, seat, cards, target, reason = move
    text = f'{previous}{{"at":{_string(at)},"by":{_string(by)}'
    if cards:
        text += f',"cards":[{",".join(map(_string, cards))}]'
    if reason is not None:
        text += f',"reason":{_string(reason)}'
    if seat is not None:
        text += f',"seat":{seat}'
    text += f',"seq":{seq}'
    if target is not None:
        text += f',"target":{_string(target)}'
    text += f',"type":{_string(kind)}}}'
    return hashlib.sha256(text.encode()).hexdigest()


def follows(previous: str, entry: Entry) -> bool:
    seq, move, by, at, claimed = entry
    return claimed == next_hash(previous, seq, move, by, at)
