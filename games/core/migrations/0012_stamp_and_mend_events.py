from datetime import timedelta
from typing import Any
from uuid import NAMESPACE_OID, uuid5

from django.db import migrations
from django.db.migrations.recorder import MigrationRecorder
from django.db.models import F, Max
from django.db.models.expressions import RawSQL
from django.utils import timezone

STAMPS = {"postgresql": "tableoid || ':' || pg_current_xact_id()::xid", "sqlite": "'0'"}
BATCH = 500


def stamp(apps: Any, editor: Any) -> None:
    """Its id follows from its first migration, so that an older backup of it gets the same."""
    lineage = apps.get_model("games", "Lineage").objects
    made_at = MigrationRecorder(editor.connection).migration_qs.earliest("id").applied
    served_at = apps.get_model("games", "Pulse").objects.aggregate(at=Max("at"))["at"]
    lineage.create(id=uuid5(NAMESPACE_OID, made_at.isoformat()), since=served_at or made_at)
    lineage.update(stamp=RawSQL(STAMPS[editor.connection.vendor], ()))


def shut_out_older_releases(apps: Any, editor: Any) -> None:
    """They do not start without this trigger. It comes back under a new name."""
    on_table = " ON games_match" if editor.connection.vendor == "postgresql" else ""
    editor.execute(f"DROP TRIGGER IF EXISTS games_match_keeps_signature{on_table}")


def mend_endings(apps: Any, editor: Any) -> None:
    """Give stored `match.ended` events their new fields, and take quitters out of `winners`."""
    journal, matches = (apps.get_model("games", name).objects for name in ("JournalEntry", "Match"))
    endings, done = journal.filter(type="match.ended").order_by("id"), 0
    while batch := list(endings.filter(id__gt=done)[:BATCH]):
        ended = matches.filter(pk__in=[each.data["match_id"] for each in batch], log__seq=F("seq"))
        rows = ended.values_list("id", "room__mode", "seq", "checkpoints", "log__type")
        found = {str(match_id): row for match_id, *row in rows}
        for data in (each.data for each in batch):
            quitters = [seat["seat"] for seat in data.get("seats", ()) if seat["quit"]]
            data["winners"] = [seat for seat in data.get("winners", ()) if seat not in quitters]
            data["rated"] = data.get("rated", False) and data["status"] == "finished"
            if row := found.get(data["match_id"]):
                data["mode"], seq, deals, last = row
                data["moves"] = seq - len(deals) - (last == "abandon")
                data["ending"] = {"abandon": "abandoned", "resign": "resigned"}.get(last, "played")
        journal.bulk_update(batch, ["data"])
        done = batch[-1].id


def close_rooms_that_were_walked_out_of(apps: Any, editor: Any) -> None:
    """They can never start. Who left was not kept."""
    rooms, now = apps.get_model("games", "Room").objects, timezone.now()
    waiting = rooms.filter(reference__isnull=False, status="open", match=None)
    for room in waiting.filter(seats__player=None).distinct():
        rooms.filter(pk=room.pk).update(status="closed", version=F("version") + 1)
        data = {"room_id": str(room.pk), "reference": room.reference or None, "reason": "left"}
        apps.get_model("games", "JournalEntry").objects.create(
            type="room.closed",
            at=now,
            expires_at=now + timedelta(days=30),
            data=data | {"player_id": None, "absent": []},
        )


class Migration(migrations.Migration):
    dependencies = [("games", "0011_outages_restores_and_arranged_rooms")]

    operations = [
        migrations.RunPython(stamp),
        migrations.RunPython(shut_out_older_releases),
        migrations.RunPython(mend_endings),
        migrations.RunPython(close_rooms_that_were_walked_out_of),
    ]
