from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("accounts", "0008_timed_bans")]

    operations = [
        migrations.RenameModel(old_name="GrantKey", new_name="SealedKey"),
        migrations.CreateModel(
            name="BannedIdentity",
            fields=[
                (
                    "digest",
                    models.CharField(
                        editable=False, max_length=64, primary_key=True, serialize=False
                    ),
                ),
                ("player_digest", models.CharField(db_index=True, editable=False, max_length=64)),
                ("until", models.DateTimeField(null=True)),
            ],
        ),
    ]
