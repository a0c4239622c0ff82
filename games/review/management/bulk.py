"""What the commands that go through every match have in common."""

import sys
from argparse import ArgumentTypeError
from collections.abc import Iterable
from datetime import datetime
from typing import Any, TypeVar

from django.core.management import BaseCommand, CommandError
from django.db import DatabaseError
from tqdm import tqdm

from api_schema.pasted import read_moment
from games.proof.commands import output
from games.proof.commands.progress import DELAY_SECONDS

Item = TypeVar("Item")

# What reading a row raises if its header, seed or scorecard has been damaged.
DAMAGE = (KeyError, TypeError, ValueError)


class BulkCommand(BaseCommand):
    """Exit status 1 is a finding, and 2 is a failure to look."""

    requires_system_checks: list[str] = []  # they load every view, which takes a second

    def run(self, **options: Any) -> int:
        raise NotImplementedError

    def handle(self, *args: Any, **options: Any) -> None:
        try:
            status = output.run(lambda: self.run(**options))
        except DatabaseError as error:
            advice = "Is it running, and has `durak migrate` been run?"
            raise CommandError(f"The database failed: {error}\n{advice}", returncode=2) from error
        if status:
            sys.exit(status)


def moment(text: str) -> datetime:
    try:
        return read_moment(text)
    except ValueError as fault:
        raise ArgumentTypeError(str(fault)) from None


def progress(items: Iterable[Item], total: int, unit: str) -> Iterable[Item]:
    """A bar on standard error, if that is a terminal and the run proves long."""
    return tqdm(items, total=total, unit=f" {unit}", delay=DELAY_SECONDS, leave=False, disable=None)


def say(line: str, *, error: bool = False) -> None:
    with tqdm.external_write_mode():
        output.say(line, error=error)
