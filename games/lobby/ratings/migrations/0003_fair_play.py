import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0015_fair_play"),
        ("ratings", "0002_constraints"),
    ]

    operations = [
        migrations.AddField(
            model_name="ratedseat",
            name="chose_partner",
            field=models.BooleanField(db_default=False, default=False),
        ),
        migrations.AddField(
            model_name="ratedseat",
            name="counted",
            field=models.BooleanField(db_default=True, default=True),
        ),
        migrations.AddField(
            model_name="ratedseat",
            name="unproven",
            field=models.FloatField(db_default=0, default=0),
        ),
        migrations.AddField(
            model_name="ratedseat",
            name="unproven_gain",
            field=models.FloatField(db_default=0, default=0),
        ),
        migrations.AddField(
            model_name="ratedseat",
            name="was_known",
            field=models.BooleanField(db_default=True, default=True),
        ),
        migrations.AddField(
            model_name="ratedseat",
            name="withheld",
            field=models.PositiveSmallIntegerField(db_default=0, default=0),
        ),
        migrations.AddField(
            model_name="rating",
            name="known_opponents",
            field=models.PositiveSmallIntegerField(db_default=0, default=0),
        ),
        migrations.AddField(
            model_name="rating",
            name="opponents",
            field=models.PositiveIntegerField(db_default=0, default=0),
        ),
        migrations.AddField(
            model_name="rating",
            name="unproven",
            field=models.FloatField(db_default=0, default=0),
        ),
        migrations.AddField(
            model_name="result",
            name="by_first_method",
            field=models.BooleanField(db_default=False, default=False),
        ),
        migrations.AddField(
            model_name="result",
            name="forfeit",
            field=models.BooleanField(db_default=False, default=False),
        ),
        migrations.AddField(
            model_name="rivalry",
            name="played",
            field=models.PositiveIntegerField(db_default=0, default=0),
        ),
        migrations.AlterField(
            model_name="rivalry",
            name="second",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.PROTECT, related_name="+", to="ratings.rating"
            ),
        ),
        migrations.CreateModel(
            name="Void",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("at", models.DateTimeField()),
                ("after_result", models.BigIntegerField()),
                (
                    "match",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="void",
                        to="games.match",
                    ),
                ),
            ],
        ),
    ]
