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

    latest = absent.filter(match__room=OuterRef("room"), seat=OuterRef("number"))
    latest = latest.filter(match__in=seats.filter(room__status="open").values("room__match"))
    with_bots = seats.filter(room__status="open", bot__isnull=False)
    with_bots.filter(Exists(latest), player=None).update(vacated=True)
    with_bots.update(away=Subquery(latest.filter(match__ended_at=None).values("away")[:1]))


def mark_quitters(apps: Any, schema_editor: Any) -> None:
    database = schema_editor.connection.alias
    entries = apps.get_model("games", "LogEntry").objects.using(database)
    participants = apps.get_model("games", "Participant").objects.using(database)

    absent = participants.filter(player__isnull=False, bot__isnull=False)
    absent.filter(match__status="abandoned", away__in=("left", "removed")).update(quit=True)
    moves = entries.filter(match=OuterRef("match"), seat=OuterRef("seat")).order_by("-seq")
    finished = absent.filter(match__status="finished").annotate(by=Subquery(moves.values("by")[:1]))
    for key, seat, by, scores in finished.values_list("pk", "seat", "by", "match__scorecard"):
        _, durak, ending = scores[-1]
        if not (by == "player" and ending == "played_out" and durak != seat):  # went out, then left
            participants.filter(pk=key).update(quit=True)


def bar_the_removed(apps: Any, schema_editor: Any) -> None:
    """The bot in their seat, which kept them out, is about to give way to newcomers."""
    database = schema_editor.connection.alias
    bars = apps.get_model("games", "Bar").objects.using(database)
    participants = apps.get_model("games", "Participant").objects.using(database)

    removed = participants.filter(removed=True, player__isnull=False, match__room__status="open")
    for room_id, player_id in removed.values_list("match__room", "player"):
        played = participants.filter(player=player_id, match__room=room_id)
        if played.latest("match__number").removed:  # or they have been let back since
            bars.get_or_create(room_id=room_id, player_id=player_id)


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
    atomic = False  # players' rows are not kept locked; each step can be run again
    dependencies = [("games", "0004_absence_bars_and_pass_clock")]

    operations = [
        migrations.RunPython(fill_in_absence, migrations.RunPython.noop),
        migrations.RunPython(mark_quitters, migrations.RunPython.noop),
        migrations.RunPython(bar_the_removed, migrations.RunPython.noop),
        migrations.RunPython(count_duraks, migrations.RunPython.noop),
    ]
