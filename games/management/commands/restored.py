from typing import Any

from django.core.management import BaseCommand, CommandError
from django.utils import timezone

from games.services.restoring import retire_secrets


class Command(BaseCommand):
    help = (
        "Run once after restoring a backup, before serving it: abandon every unfinished match and"
        " draw a new secret for every open room, since the old ones may have been revealed."
    )

    def handle(self, *args: Any, **options: Any) -> None:
        counts = retire_secrets(now=timezone.now())
        self.stdout.write(f"Matches abandoned: {counts['abandoned']}")
        self.stdout.write(f"Rooms given a new secret: {counts['renewed']}")
        if failed := counts["rooms"] - counts["renewed"]:
            raise CommandError(f"Rooms that could not be renewed, as logged above: {failed}")
