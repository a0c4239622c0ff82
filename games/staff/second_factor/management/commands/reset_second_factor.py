from argparse import ArgumentParser
from typing import Any

from django.contrib.auth.models import User
from django.core.management import BaseCommand, CommandError
from django.utils import timezone

from games.staff.second_factor import devices


class Command(BaseCommand):
    help = "Remove a staff account's second factor and sign it out, as when its phone is lost."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("username", type=str.strip)

    def handle(self, *args: Any, username: str, **options: Any) -> None:
        if not (user := User.objects.filter(username=username).first()):
            raise CommandError(f"There is no staff account named {username}.")
        if devices.remove(user=user, by="command line", reason="", now=timezone.now()):
            self.stdout.write(f"{username} can now sign in with their password alone.")
        else:
            self.stdout.write(f"{username} has no second factor.")
