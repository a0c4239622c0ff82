"""Give every link to a player a real constraint."""

from typing import Any

import django.db.models.deletion
from django.db import migrations, models
from django.db.models import Exists, F, OuterRef


def forget_erased_players(apps: Any, schema_editor: Any) -> None:
    """A release that knew no ratings left these behind. A rating stays, with no name or rank."""
    exclusions, ratings, rungs = (
        apps.get_model("ratings", name).objects.using(schema_editor.connection.alias)
        for name in ("Exclusion", "Rating", "Rung")
    )
    is_there = Exists(apps.get_model("accounts", "Player").objects.filter(pk=OuterRef("player_id")))
    exclusions.exclude(is_there).delete()
    orphans = ratings.filter(player__isnull=False).exclude(is_there)
    for queue, value in orphans.filter(listed=True).values_list("queue", "value"):
        rungs.filter(queue=queue, value=value).update(players=F("players") - 1)
    orphans.update(player=None, listed=False, review_at=None)


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0008_timed_bans"),
        ("ratings", "0001_initial"),
    ]

    operations = [
        migrations.RunPython(forget_erased_players, migrations.RunPython.noop),
        migrations.AlterField(
            model_name="exclusion",
            name="player",
            field=models.OneToOneField(
                on_delete=django.db.models.deletion.CASCADE,
                primary_key=True,
                related_name="exclusion",
                serialize=False,
                to="accounts.player",
            ),
        ),
        migrations.AlterField(
            model_name="rating",
            name="player",
            field=models.ForeignKey(
                db_index=False,
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="ratings",
                to="accounts.player",
            ),
        ),
    ]
