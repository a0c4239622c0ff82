from typing import Any

from django.db import migrations

TITLES = {
    "duel": {"en": "Duel", "ru": "Дуэль", "uk": "Дуель"},
    "duel_transfer": {"en": "Transfer duel", "ru": "С переводом", "uk": "З переводом"},
    "four": {"en": "Four", "ru": "Вчетвером", "uk": "Учотирьох"},
    "teams": {"en": "Teams", "ru": "2 на 2", "uk": "2 на 2"},
}


def add_titles(apps: Any, schema_editor: Any) -> None:
    queues = apps.get_model("games", "Queue").objects.using(schema_editor.connection.alias)
    for name, titles in TITLES.items():
        queues.filter(name=name).update(titles=titles)


class Migration(migrations.Migration):
    dependencies = [("games", "0017_gates_and_tournaments")]
    operations = [migrations.RunPython(add_titles, migrations.RunPython.noop)]
