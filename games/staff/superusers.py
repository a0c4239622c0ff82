"""Somebody must be left who can sign in and manage staff."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.contrib.auth.hashers import UNUSABLE_PASSWORD_PREFIX
from django.contrib.auth.models import User
from django.db import transaction

from games.core.store.sql import hold_lock


class LastSuperuser(Exception):
    """The change would have left none, and is undone."""


def hold_staff() -> None:
    """Until this transaction ends, or two superusers could each count on the other to stay."""
    hold_lock(b"staff")


@contextmanager
def keeping_one() -> Iterator[None]:
    able = User.objects.filter(is_superuser=True, is_active=True, is_staff=True).exclude(
        password__startswith=UNUSABLE_PASSWORD_PREFIX
    )
    with transaction.atomic():
        hold_staff()
        had_one = able.exists()
        yield
        if had_one and not able.exists():
            raise LastSuperuser
