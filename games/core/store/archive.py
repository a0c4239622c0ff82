"""Reading many matches exactly as they are stored, a bounded batch at a time."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby
from operator import itemgetter
from typing import Any
from uuid import UUID

from django.db import transaction
from django.db.models import QuerySet, TextField
from django.db.models.functions import Cast

from api_schema.pages import batches
from games.core.models import LogEntry, Match
from games.core.store.read import ENTRY_COLUMNS, entry_from_row
from games.engine.rules import MOST_HANDS
from games.proof.chain import Entry
from games.proof.shuffle import hand_secrets

MATCHES_PER_BATCH = 100
ENTRIES_PER_BATCH = 20_000  # exceeded only by a single match that is longer

Row = dict[str, Any]


@dataclass(frozen=True, slots=True)
class StoredMatch:
    """A match's row and its whole log, neither of them checked."""

    id: UUID
    row: Row = field(repr=False)
    log: Sequence[Entry] = field(repr=False)

    @property
    def secrets(self) -> tuple[str, ...]:
        """Of every hand that the log deals, one still in play included."""
        deals = sum(entry.move.type == "deal" for entry in self.log)
        return hand_secrets(self.row["seed"], max(1, min(deals, MOST_HANDS)))


def rows_in_batches(matches: QuerySet[Match], *, by: str = "id") -> Iterator[list[Row]]:
    rows: QuerySet[Match, Any] = matches.values()
    return batches(rows, MATCHES_PER_BATCH, list(dict.fromkeys([by, "id"])))


def in_batches(matches: QuerySet[Match], *, by: str = "id") -> Iterator[list[StoredMatch]]:
    """Logs are read after rows, so that of a match in play may be ahead of its row."""
    for rows in rows_in_batches(matches, by=by):
        start = entries = 0
        for index, row in enumerate(rows):
            length = row["seq"] if isinstance(row["seq"], int) else 0
            if index > start and entries + length > ENTRIES_PER_BATCH:
                yield _with_logs(rows[start:index])
                start, entries = index, 0
            entries += length
        yield _with_logs(rows[start:])


@transaction.atomic
def held_still(match_id: UUID) -> StoredMatch:
    """A row and its log as of one moment. In a transaction, the match stays locked."""
    [stored] = _with_logs(_rows(Match.objects.select_for_update(no_key=True).filter(pk=match_id)))
    return stored


def _rows(matches: QuerySet[Match]) -> list[Row]:
    return [dict(row) for row in matches.values()]


def _with_logs(rows: Sequence[Row]) -> list[StoredMatch]:
    found = LogEntry.objects.filter(match_id__in=[row["id"] for row in rows])
    id_as_text = Cast("match_id", TextField())  # a UUID for every entry would cost a tenth more
    columns = found.order_by("match_id", "seq").values_list(id_as_text, *ENTRY_COLUMNS)
    logs = {
        UUID(match_id): [entry_from_row(entry[1:]) for entry in entries]
        for match_id, entries in groupby(columns, itemgetter(0))
    }
    return [StoredMatch(row["id"], row, logs.get(row["id"], [])) for row in rows]
