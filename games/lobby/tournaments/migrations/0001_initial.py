import uuid

import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("games", "0017_gates_and_tournaments"),
    ]

    operations = [
        migrations.CreateModel(
            name="Series",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("first_day", models.DateField()),
                ("every_days", models.PositiveSmallIntegerField()),
                ("time", models.TimeField()),
                ("zone", models.CharField(max_length=64)),
                ("due_at", models.DateTimeField(null=True)),
            ],
            options={
                "verbose_name_plural": "series",
                "default_permissions": (),
            },
        ),
        migrations.CreateModel(
            name="Tournament",
            fields=[
                (
                    "id",
                    models.UUIDField(
                        default=uuid.uuid4, editable=False, primary_key=True, serialize=False
                    ),
                ),
                ("titles", models.JSONField()),
                ("starts_at", models.DateTimeField(db_index=True)),
                ("minutes", models.PositiveSmallIntegerField()),
                ("ends_at", models.DateTimeField()),
                ("gated", models.BooleanField(default=False)),
                ("reference", models.CharField(db_index=True, max_length=255, null=True)),
                ("state", models.CharField(default="open", max_length=16)),
                ("created_at", models.DateTimeField()),
                (
                    "queue",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to="games.queue",
                    ),
                ),
                (
                    "series",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="tournaments",
                        to="tournaments.series",
                    ),
                ),
            ],
            options={
                "default_permissions": ("view", "add"),
                "indexes": [
                    models.Index(fields=["state", "starts_at"], name="tournaments_by_state")
                ],
            },
        ),
    ]
