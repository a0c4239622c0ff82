"""Give every link to a player a real constraint, and rename a model."""

from typing import Any

import django.db.models.deletion
from django.db import migrations, models
from django.db.models import Exists, OuterRef

LINKS = {
    "Friendship": ("player", "other"),
    "Invitation": ("sender", "guest"),
    "Rebuff": ("player", "other"),
}


def delete_orphans(apps: Any, schema_editor: Any) -> None:
    """A release that did not know these tables left their rows behind when it erased a player."""
    players = apps.get_model("accounts", "Player").objects
    for model, links in LINKS.items():
        rows = apps.get_model("friends", model).objects.using(schema_editor.connection.alias)
        for link in links:
            rows.exclude(Exists(players.filter(pk=OuterRef(f"{link}_id")))).delete()


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0008_timed_bans"),
        ("friends", "0001_initial"),
    ]

    operations = [
        migrations.RunPython(delete_orphans, migrations.RunPython.noop),
        migrations.AlterField(
            model_name="friendship",
            name="other",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE, related_name="+", to="accounts.player"
            ),
        ),
        migrations.AlterField(
            model_name="friendship",
            name="player",
            field=models.ForeignKey(
                db_index=False,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="+",
                to="accounts.player",
            ),
        ),
        migrations.AlterField(
            model_name="invitation",
            name="guest",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE, related_name="+", to="accounts.player"
            ),
        ),
        migrations.AlterField(
            model_name="invitation",
            name="sender",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE, related_name="+", to="accounts.player"
            ),
        ),
        migrations.AlterModelTable(name="rebuff", table="friends_rebuff"),
        migrations.RemoveConstraint(model_name="rebuff", name="one_rebuff"),
        migrations.RenameModel(old_name="Rebuff", new_name="Decline"),
        migrations.AlterField(
            model_name="decline",
            name="other",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE, related_name="+", to="accounts.player"
            ),
        ),
        migrations.AlterField(
            model_name="decline",
            name="player",
            field=models.ForeignKey(
                db_index=False,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="+",
                to="accounts.player",
            ),
        ),
        migrations.AddConstraint(
            model_name="decline",
            constraint=models.UniqueConstraint(
                models.F("player"), models.F("other"), models.F("kind"), name="one_decline"
            ),
        ),
    ]
