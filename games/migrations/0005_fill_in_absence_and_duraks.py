"""Work out, for what was stored before, the columns that the previous migration added."""

from typing import Any

from django.db import migrations
from django.db.models import Exists, OuterRef, Subquery


def fill_in_absence(apps: Any, schema_editor: Any) -> None:
    database = schema_editor.connection.alias
    seats = apps.get_model("games", "Seat").objects.using(database)
    participants = apps.get_model("games", "Participant").objects.using(database)

    absent = participants.filter(player__isnull=False, bot__isnull=False)
    kept_seat = seats.filter(room__matches=OuterRef("match"), player=OuterRef("player"))
    absent.update(away="left")
    absent.filter(Exists(kept_seat)).update(away="called")
    absent.filter(away="called", match__room__turn_seconds__gt=0).update(away="timed_out")
    absent.filter(removed=True).update(away="removed")
    absent.filter(match__ended_at__isnull=False).update(quit=True)

    latest = absent.filter(match__room=OuterRef("room"), seat=OuterRef("number"))
    latest = latest.filter(match__in=seats.filter(room__status="open").values("room__match"))
    with_bots = seats.filter(room__status="open", bot__isnull=False)
    with_bots.filter(Exists(latest), player=None).update(vacated=True)
    with_bots.update(away=Subquery(latest.filter(match__ended_at=None).values("away")[:1]))


def count_duraks(apps: Any, schema_editor: Any) -> None:
    database = schema_editor.connection.alias
    seats = apps.get_model("games", "Seat").objects.using(database)
    participants = apps.get_model("games", "Participant").objects.using(database)

    played_in = seats.filter(room__status="open", room__match__isnull=False)
    for seat in played_in.select_related("room").iterator():
        if seat.player_id or (seat.bot and seat.in_match):
            held = participants.filter(match__room=seat.room_id, player=seat.player_id)
            if not seat.player_id or seat.room.mode == "same_device":
                held = held.filter(seat=seat.number)
            rows = held.values_list("seat", "match__scorecard")
            if lost := sum(durak == own for own, scores in rows for _, durak, _ in scores):
                seats.filter(pk=seat.pk).update(duraks=lost)


class Migration(migrations.Migration):
    dependencies = [("games", "0004_absence_bars_and_pass_clock")]

    operations = [
        migrations.RunPython(fill_in_absence, migrations.RunPython.noop),
        migrations.RunPython(count_duraks, migrations.RunPython.noop),
    ]
