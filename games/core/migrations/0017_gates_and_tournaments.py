from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0016_bars_by_hosts"),
    ]

    operations = [
        migrations.AddField(
            model_name="push",
            name="tournament_id",
            field=models.UUIDField(null=True),
        ),
        migrations.AddField(
            model_name="queue",
            name="bots_after",
            field=models.PositiveSmallIntegerField(blank=True, null=True),
        ),
        migrations.AddField(
            model_name="queue",
            name="gated",
            field=models.BooleanField(db_default=False, default=False),
        ),
        migrations.AddField(
            model_name="queue",
            name="titles",
            field=models.JSONField(db_default={}, default=dict),
        ),
        migrations.AddField(
            model_name="room",
            name="gated",
            field=models.BooleanField(db_default=False, default=False),
        ),
        migrations.AddField(
            model_name="room",
            name="tournament_id",
            field=models.UUIDField(null=True),
        ),
        migrations.AlterField(
            model_name="push",
            name="room_id",
            field=models.UUIDField(null=True),
        ),
        migrations.AddIndex(
            model_name="room",
            index=models.Index(
                condition=models.Q(("tournament_id__isnull", False)),
                fields=["tournament_id", "status"],
                name="tournament_rooms",
            ),
        ),
    ]
