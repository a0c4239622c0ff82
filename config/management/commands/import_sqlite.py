from typing import Any

from django.core.management import BaseCommand

from config.storage.sqlite_import import move_to_postgresql


class Command(BaseCommand):
    help = (
        "Copy the stopped SQLite installation in DURAK_DATA_DIR into the empty PostgreSQL of"
        " DATABASE_URL, whose role must be able to migrate. The SQLite file is left as it is."
    )

    def handle(self, *args: Any, **options: Any) -> None:
        for table, rows in move_to_postgresql().items():
            if rows:
                self.stdout.write(f"{rows:>10}  {table}")
        self.stdout.write("Moved. From now on, serve only with this DATABASE_URL.")
