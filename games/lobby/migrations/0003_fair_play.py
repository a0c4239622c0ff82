import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0009_lasting_bans"),
        ("lobby", "0002_constraints"),
    ]

    operations = [
        migrations.AddField(
            model_name="ticket",
            name="partner",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="+",
                to="accounts.player",
            ),
        ),
    ]
