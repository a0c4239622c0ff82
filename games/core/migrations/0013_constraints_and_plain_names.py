"""Give every link to a player a real constraint, and rename a model and a column."""

from typing import Any

import django.db.models.deletion
from django.db import migrations, models
from django.db.models import Exists, OuterRef


def delete_orphans(apps: Any, schema_editor: Any) -> None:
    """A release that did not know these tables left their rows behind when it erased a player."""
    players = apps.get_model("accounts", "Player").objects
    for model in ("Bar", "Tally"):
        rows = apps.get_model("games", model).objects.using(schema_editor.connection.alias)
        rows.exclude(Exists(players.filter(pk=OuterRef("player_id")))).delete()


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0008_timed_bans"),
        ("games", "0012_stamp_and_mend_events"),
    ]

    operations = [
        migrations.RunPython(delete_orphans, migrations.RunPython.noop),
        migrations.AlterModelTable(name="pulse", table="games_pulse"),
        migrations.RenameModel(
            old_name="Pulse",
            new_name="Liveness",
        ),
        migrations.RemoveIndex(
            model_name="match",
            name="due_nudges",
        ),
        migrations.RenameField(
            model_name="match",
            old_name="nudge_at",
            new_name="remind_at",
        ),
        migrations.AlterField(
            model_name="bar",
            name="player",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE, related_name="+", to="accounts.player"
            ),
        ),
        migrations.AlterField(
            model_name="tally",
            name="player",
            field=models.ForeignKey(
                db_index=False,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="tallies",
                to="accounts.player",
            ),
        ),
        migrations.AddIndex(
            model_name="match",
            index=models.Index(
                models.F("remind_at"),
                condition=models.Q(("remind_at__isnull", False)),
                name="due_reminders",
            ),
        ),
    ]
