"""Remembering the latest commit outside the database, so that a database which lost it is known.

Commits are logged in order, so whatever holds the latest holds them all. Each process remembers its
own, and leaves it for the others and its successors: in Redis or, with none, in the data folder.
"""

from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import NamedTuple
from uuid import UUID

import orjson
from django.conf import settings
from django.db import transaction
from redis import RedisError

from games.core.realtime.batcher import Batcher
from games.core.realtime.layers import background_redis


class Mark(NamedTuple):
    """An entry in a match's log or, with no match, an event in the journal."""

    at: datetime
    match_id: str | None = None
    hash: str | None = None


class Witness:
    def __init__(self, lineage_id: UUID, folder: Path) -> None:
        self._key = f"durak:witness:{lineage_id}"
        self._file = folder / f"witness-{lineage_id}"
        self._batcher = Batcher("the latest commit", self._store, rest=0.25)
        self._own: Mark | None = None
        self._stored: Mark | None = None

    @property
    def marks(self) -> list[Mark]:
        return [mark for mark in (self._own, self._stored) if mark]

    def see(self, mark: Mark) -> None:
        self._own = mark
        self._batcher.send(mark)

    def ask_others(self) -> None:
        with suppress(RedisError, FileNotFoundError, orjson.JSONDecodeError):  # nothing is known
            at, *entry = orjson.loads(self._read())
            self._stored = Mark(datetime.fromisoformat(at), *entry)

    def _read(self) -> bytes:
        if settings.REDIS_URL:
            return background_redis(settings.REDIS_URL).get(self._key) or b""  # type: ignore[return-value]
        return self._file.read_bytes()

    def _store(self, marks: list[Mark]) -> None:
        text = orjson.dumps(tuple(marks[-1]))
        if settings.REDIS_URL:
            background_redis(settings.REDIS_URL).set(self._key, text)
        else:
            self._file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            draft = self._file.with_suffix(".new")
            draft.touch(mode=0o600)
            draft.write_bytes(text)
            draft.replace(self._file)


current: Witness | None = None  # in web nodes and workers


def note(mark: Mark) -> None:
    if witness := current:
        transaction.on_commit(lambda: witness.see(mark), robust=True)
