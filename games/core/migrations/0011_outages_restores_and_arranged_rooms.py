import uuid

from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0010_arranged_rooms"),
    ]

    operations = [
        migrations.CreateModel(
            name="Lineage",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, primary_key=True, serialize=False)),
                ("stamp", models.CharField(max_length=32)),
                ("since", models.DateTimeField()),
            ],
        ),
        migrations.AddField(
            model_name="node",
            name="name",
            field=models.TextField(default=""),
        ),
        migrations.AddField(
            model_name="node",
            name="reported_at",
            field=models.DateTimeField(null=True),
        ),
        migrations.AddField(
            model_name="participant",
            name="deserted_after",
            field=models.PositiveIntegerField(null=True),
        ),
        migrations.AddField(
            model_name="pulse",
            name="spares_until",
            field=models.DateTimeField(null=True),
        ),
        migrations.AddField(
            model_name="room",
            name="ready_seconds",
            field=models.PositiveIntegerField(null=True),
        ),
    ]
