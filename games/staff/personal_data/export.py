"""A player's data as a zip, made piece by piece so that no size of it fills memory."""

import logging
import time
from collections.abc import Iterable, Iterator
from datetime import datetime
from io import RawIOBase
from typing import Any
from uuid import UUID
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from api_schema.json import encode
from api_schema.pages import batches
from games.core.models import Participant
from games.core.store import archive
from games.review.archive import ended_since, stored_record
from games.staff.personal_data.holdings import HOLDINGS, WITHHELD, Holding

logger = logging.getLogger(__name__)

ROWS_PER_BATCH = 1000
_PAUSE_SECONDS = 0.001  # after each record, in which moves have the interpreter to themselves

_README = f"""\
This is what the Durak server holds about you. Each .json file is a list, and times are in UTC.

records.jsonl has the signed record of each of your ended matches, one to a line. Check them with
`durak verify records.jsonl`. A match that is still being played has no record yet, and one
that is too damaged to write has none.

Passwords, codes and tokens are left out. So is what belongs to other people, or would help a
cheat: moderators' notes, who has reported you,
{", ".join(WITHHELD.values())}.
"""


class _Spout(RawIOBase):
    """What a `ZipFile` has written since it was last drained."""

    def __init__(self) -> None:
        self.pending = bytearray()

    def write(self, data: Any) -> int:
        self.pending += data
        return len(data)

    def drain(self) -> Iterator[bytes]:
        if written := bytes(self.pending):
            self.pending.clear()
            yield written


def zipped(player_id: UUID, now: datetime) -> Iterator[bytes]:
    spout = _Spout()
    with ZipFile(spout, "w") as bundle:
        for name, pieces in _files(player_id):
            entry = ZipInfo(name, now.timetuple()[:6])
            entry.compress_type = ZIP_DEFLATED
            with bundle.open(entry, "w", force_zip64=name.endswith(".jsonl")) as file:
                for piece in pieces:
                    file.write(piece)
                    yield from spout.drain()
    yield from spout.drain()


def _files(player_id: UUID) -> Iterator[tuple[str, Iterable[bytes]]]:
    yield "README.txt", [_README.encode()]
    for holding in HOLDINGS:
        yield f"{holding.name}.json", _as_list(_rows(holding, player_id))
    yield "records.jsonl", _records(player_id)


def _as_list(rows: Iterable[object]) -> Iterator[bytes]:
    yield b"["
    for number, row in enumerate(rows):
        yield (b",\n" if number else b"\n") + encode(row)
    yield b"\n]\n"


def _rows(holding: Holding, player_id: UUID) -> Iterator[dict[str, Any]]:
    names = {column: column.replace("__", "_") for column in holding.columns.split()}
    own = holding.model._default_manager.filter(**{holding.link: player_id})
    for batch in batches(own.values("pk", *names), ROWS_PER_BATCH):
        yield from ({name: row[column] for column, name in names.items()} for row in batch)


def _records(player_id: UUID) -> Iterator[bytes]:
    played = Participant.objects.filter(player=player_id).values("match")
    for batch in archive.in_batches(ended_since(None).filter(pk__in=played)):
        occupants = Participant.objects.filter(match__in=[stored.id for stored in batch])
        names: dict[UUID, list[str | None]] = {}
        for match_id, name in occupants.order_by("seat").values_list("match_id", "player__name"):
            names.setdefault(match_id, []).append(name)
        for stored in batch:
            try:
                yield encode({**stored_record(stored), "players": names[stored.id]}) + b"\n"
            except (KeyError, TypeError, ValueError):
                logger.error("Match %s is too damaged to export. Run `durak audit`.", stored.id)
            time.sleep(_PAUSE_SECONDS)
