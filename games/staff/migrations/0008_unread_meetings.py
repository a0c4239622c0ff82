"""Store the meetings that the journal's reader had yet to get to, and retire that reader."""

from itertools import islice
from typing import Any
from uuid import UUID

from django.db import migrations

BATCH = 500


def store_unread_meetings(apps: Any, schema_editor: Any) -> None:
    database = schema_editor.connection.alias
    meeting, player, entry, cursor = map(
        apps.get_model,
        ("moderation.Meeting", "accounts.Player", "games.JournalEntry", "games.JournalCursor"),
    )
    facts = entry.objects.using(database).filter(type="player.seated")
    meetings = (
        (UUID(fact["room_id"]), UUID(fact["player_id"]), UUID(other))
        for fact in facts.values_list("data", flat=True)
        for other in fact["others"]
    )
    while batch := list(islice(meetings, BATCH)):
        named = {one for _, *pair in batch for one in pair}
        not_erased = player.objects.using(database).in_bulk(named)
        rows = [
            meeting(room_id=room, player_id=one, other_id=other)
            for room, one, other in batch
            if one in not_erased and other in not_erased
        ]
        meeting.objects.using(database).bulk_create(rows, ignore_conflicts=True)
    cursor.objects.using(database).filter(reader="meetings").delete()


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0003_journal_and_pushes"),
        ("moderation", "0007_pasted_words"),
    ]
    operations = [migrations.RunPython(store_unread_meetings, migrations.RunPython.noop)]
