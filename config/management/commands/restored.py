from argparse import ArgumentParser
from typing import Any

from django.core.management import BaseCommand, CommandError
from django.utils import timezone

from games.core import lineage, outages
from games.lobby.models import Ticket
from games.play.rooms.restoring import retire_secrets


class Command(BaseCommand):
    help = (
        "Let a restored database be served: abandon every unfinished match and draw a new secret"
        " for every open room, since the old ones may have been revealed."
    )

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "--nothing-lost",
            action="store_true",
            help="it was stopped and then moved whole, so keep its matches",
        )

    def handle(self, *args: Any, nothing_lost: bool, **options: Any) -> None:
        if nothing_lost:
            self.stdout.write("Unfinished matches go on.")
        else:
            self._start_afresh()
        outages.note_outage(outages.uptime(timezone.now()).until, timezone.now())
        lineage.accept(timezone.now())

    def _start_afresh(self) -> None:
        Ticket.objects.all().delete()  # their holders are long gone, and would be offered rooms
        counts = retire_secrets(now=timezone.now())
        self.stdout.write(f"Matches abandoned: {counts['abandoned']}")
        self.stdout.write(f"Rooms given a new secret: {counts['renewed']}")
        if failed := counts["rooms"] - counts["renewed"]:
            raise CommandError(
                f"Rooms that could not be renewed, as logged above: {failed}. Run this again. If"
                " only rooms with a damaged log are left, nobody can play in them, and"
                " --nothing-lost lets the rest be served."
            )
