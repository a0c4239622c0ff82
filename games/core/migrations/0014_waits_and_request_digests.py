"""Rewrite what older releases stored in a form that is no longer read."""

import hashlib
import json
from itertools import product
from typing import Any

from django.db import migrations
from django.db.models import F, Q

OPTIONS = (
    "seats",
    "deck",
    "transfer",
    "throw_in",
    "refill",
    "penalty_limit",
    "opening_limit",
    "opening_transfer",
    "show_trump",
    "teams",
    "throw_order",
    "next_leader",
)


def start_waits(apps: Any, schema_editor: Any) -> None:
    """A move by 1.0.0 wrote only `moved_at`. Under open throw-in, a wait outlasts moves."""
    matches = apps.get_model("games", "Match").objects.using(schema_editor.connection.alias)
    behind = Q(waiting_since=None) | Q(waiting_since__lt=F("moved_at"))
    in_turn = matches.filter(ended_at=None).exclude(room__rules__has_key="throw_order")
    in_turn.filter(behind).update(waiting_since=F("moved_at"))


def redigest_requests(apps: Any, schema_editor: Any) -> None:
    """So that a retry still finds its room. What was asked is whatever fits the old digest."""
    rooms = apps.get_model("games", "Room").objects.using(schema_editor.connection.alias)
    keyed = rooms.filter(status="open", request_key__isnull=False, reference=None)
    for room in keyed.prefetch_related("seats").iterator(1000):
        levels = [seat.bot for seat in sorted(room.seats.all(), key=lambda seat: seat.number)]
        for first_bot, resume in product(range(1, len(levels) + 1), (False, True)):
            plan = {
                "mode": room.mode,
                "rules": room.rules,
                "bots": tuple(levels[first_bot:]),
                "turn_seconds": room.turn_seconds,
                "resume": resume,
                "pass_seconds": room.pass_seconds,
                "listed": room.listed,
            }
            if _digest(_as_it_was_written(plan)) == room.request_digest:
                asked = json.dumps({name: it for name, it in plan.items() if it}, sort_keys=True)
                rooms.filter(pk=room.pk).update(request_digest=_digest(asked))


def _as_it_was_written(plan: dict[str, Any]) -> str:
    rules = plan["rules"]
    options = [f"{name}={rules[name]!r}" for name in OPTIONS if name in rules]
    fields = [
        f"rules=Rules({', '.join(options)})" if name == "rules" else f"{name}={value!r}"
        for name, value in plan.items()
        if value or name not in ("pass_seconds", "listed")
    ]
    return f"RoomPlan({', '.join(fields)})"


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()


class Migration(migrations.Migration):
    dependencies = [("games", "0013_constraints_and_plain_names")]

    operations = [
        migrations.RunPython(start_waits, migrations.RunPython.noop),
        migrations.RunPython(redigest_requests, migrations.RunPython.noop),
    ]
