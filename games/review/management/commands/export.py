import json
from argparse import ArgumentParser
from typing import Any

from games.review import archive
from games.review.management.bulk import DAMAGE, BulkCommand, moment, progress, say


class Command(BulkCommand):
    help = (
        "Write the record of every ended match to standard output, one to a line, in the order "
        "in which they ended. They hold no names. `durak verify` reads the result."
    )

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "--since", type=moment, metavar="DATE", help="only matches that ended since then (UTC)"
        )

    def run(self, **options: Any) -> int:
        ended, status = archive.ended_since(options["since"]), 0
        for stored in progress(archive.in_order_of_ending(ended), ended.count(), "matches"):
            try:
                line = json.dumps(archive.stored_record(stored), separators=(",", ":"))
            except DAMAGE:
                say(f"{stored.id}: left out, too damaged to write: see `durak audit`", error=True)
                status = 1
            else:
                self.stdout.write(line)
        return status
