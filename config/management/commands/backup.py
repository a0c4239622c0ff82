import sqlite3
from argparse import ArgumentParser
from contextlib import closing
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError
from django.db import connection

from config.settings.environment import KEY_FILES, SQLITE_FILE
from config.storage import database


class Command(BaseCommand):
    help = "Copy a SQLite installation, keys included, into a new data folder. It may be running."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("folder", type=Path, help="it must not exist yet")

    def handle(self, *args: Any, folder: Path, **options: Any) -> None:
        if connection.vendor != "sqlite":
            raise CommandError("This copies SQLite only. Back PostgreSQL up with pg_dump.")
        if not connection.introspection.table_names():
            database.require_ready()
        keys = {
            "DURAK_SECRET_KEY": settings.SECRET_KEY,
            "DURAK_SIGNING_KEY": settings.DURAK_SIGNING_KEY,
        }
        try:
            folder.mkdir(mode=0o700, parents=True)
            for name, file_name in KEY_FILES.items():
                _private(folder / file_name).write_text(keys[name])
            draft = _private(folder / "unfinished")
            with closing(sqlite3.connect(draft)) as copy:
                connection.connection.backup(copy)
                [version] = copy.execute("PRAGMA user_version").fetchone()
                copy.execute(f"PRAGMA user_version = {version + 1}")  # see games.core.lineage
            draft.rename(folder / SQLITE_FILE)
        except (OSError, sqlite3.Error) as error:
            raise CommandError(f"Cannot back up to {folder}: {error}") from error
        self.stdout.write(f"Backed up to {folder}.")


def _private(path: Path) -> Path:
    path.touch(mode=0o600)
    return path
