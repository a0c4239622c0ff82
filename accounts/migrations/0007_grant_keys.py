from typing import Any

from django.conf import settings
from django.db import migrations, models

from accounts.oidc.sealing import keep_keys


def keep_the_key_in_use(apps: Any, schema_editor: object) -> None:
    """So that the secret key may change before the server next starts."""
    if settings.DURAK_APPLE_KEY_FILE and apps.get_model("accounts", "AppleGrant").objects.exists():
        keep_keys(apps.get_model("accounts", "GrantKey"))


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0006_unused_tokens"),
    ]

    operations = [
        migrations.CreateModel(
            name="GrantKey",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("sealed", models.TextField(editable=False)),
            ],
        ),
        migrations.RunPython(keep_the_key_in_use, migrations.RunPython.noop),
    ]
