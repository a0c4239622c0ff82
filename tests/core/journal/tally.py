"""A writer and a reader whose work can be counted: `python -m tests.core.journal.tally write|read`.

Each fact commits with a `Node` of the same id, and the reader copies it to a `Push`, which has no
unique column to hide a double.
"""

# ruff: noqa: E402
import os
import sys
from uuid import uuid4

import django

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
django.setup()

from django.db import transaction
from django.utils import timezone

from games.core.journal import reading
from games.core.journal.facts import TurnOverdue
from games.core.journal.writing import record
from games.core.models import Node, Push

MOST_TURNS = 20_000


def copy(facts, now):
    for fact in facts:
        Push.objects.create(kind="copy", room_id=fact.room_id, device_id=0, due_at=now)


READER = reading.Reader("tally", (TurnOverdue,), copy)


@transaction.atomic
def write(before_commit=lambda: None):
    node = Node.objects.create(id=uuid4(), seen_at=timezone.now())
    record(TurnOverdue(room_id=node.id, player_id=node.id), node.seen_at)
    before_commit()
    return node.id


def read():
    reading.number_new_facts()
    reading.catch_up(READER, timezone.now())


def written():
    return sorted(Node.objects.values_list("id", flat=True))


def copied():
    return list(Push.objects.order_by("id").values_list("room_id", flat=True))


if __name__ == "__main__":
    for _ in range(MOST_TURNS):
        {"write": write, "read": read}[sys.argv[1]]()
