"""Give every link to a player a real constraint."""

from typing import Any

import django.db.models.deletion
from django.db import migrations, models
from django.db.models import Exists, OuterRef


def delete_orphans(apps: Any, schema_editor: Any) -> None:
    """A release that did not know these tables left their rows behind when it erased a player."""
    players = apps.get_model("accounts", "Player").objects
    for model in ("Pairing", "Ticket"):
        rows = apps.get_model("lobby", model).objects.using(schema_editor.connection.alias)
        rows.exclude(Exists(players.filter(pk=OuterRef("player_id")))).delete()


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0008_timed_bans"),
        ("lobby", "0001_initial"),
    ]

    operations = [
        migrations.RunPython(delete_orphans, migrations.RunPython.noop),
        migrations.AlterField(
            model_name="pairing",
            name="player",
            field=models.ForeignKey(
                db_index=False,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="+",
                to="accounts.player",
            ),
        ),
        migrations.AlterField(
            model_name="ticket",
            name="player",
            field=models.OneToOneField(
                on_delete=django.db.models.deletion.CASCADE,
                related_name="ticket",
                to="accounts.player",
            ),
        ),
    ]
