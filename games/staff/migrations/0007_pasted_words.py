from typing import Any

from django.db import migrations

from games.staff.pasted_words import rows_of_words


def split_pasted_words(apps: Any, schema_editor: Any) -> None:
    """A row that was stored with its quotes, commas or tabs forbade nothing."""
    model = apps.get_model("accounts", "ForbiddenWord")
    rows = model.objects.using(schema_editor.connection.alias)
    for row in list(rows.order_by("pk")):
        words = [word for line in rows_of_words(row.word) for word in line]
        if len(words) > 1:  # one letter of "a,d,m,i,n" would refuse most names
            words = [word for word in words if len(word) > 1]
        if words and words != [row.word]:
            row.delete()
            for word in words:
                rows.get_or_create(word=word, defaults={"whole_word": row.whole_word})


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0005_identities_recovery_and_terms"),
        ("moderation", "0006_skipped_events"),
    ]

    operations = [migrations.RunPython(split_pasted_words, migrations.RunPython.noop)]
