from typing import Any

from django.db import migrations

DUEL = {
    "seats": 2,
    "deck": 36,
    "transfer": False,
    "throw_in": "all",
    "refill": "defender_last",
    "penalty_limit": 0,
}
FOUR = DUEL | {"seats": 4, "opening_limit": 5, "throw_order": "open"}
QUEUES = {
    "duel": DUEL,
    "duel_transfer": DUEL | {"transfer": True},
    "four": FOUR,
    "teams": FOUR | {"teams": True},
}


def add_queues(apps: Any, schema_editor: Any) -> None:
    queues = apps.get_model("games", "Queue").objects.using(schema_editor.connection.alias)
    for position, (name, rules) in enumerate(QUEUES.items(), start=1):
        queues.create(name=name, rules=rules, turn_seconds=30, pass_seconds=10, position=position)


class Migration(migrations.Migration):
    dependencies = [("games", "0008_public_rooms")]
    operations = [migrations.RunPython(add_queues, migrations.RunPython.noop)]
