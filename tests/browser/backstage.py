"""Doing to a running service what no player can."""

AN_HOUR_AGO = """
from datetime import timedelta
from uuid import UUID
from django.utils.timezone import now
from games.services.table import changing
from games.store.write import reschedule, revise
then = now() - timedelta(hours=1)
with changing(UUID({room!r}), now=now()) as table:
    table.match = reschedule(revise(table.match, moved_at=then), then)
"""
REMOVE = """
from uuid import UUID
from django.utils.timezone import now
from games.moderation.services.sanctions import remove_player
remove_player(room_id=UUID({room!r}), player_id=UUID({player!r}), now=now())
"""


def let_an_hour_pass(installation, room):
    """For the seat that has the turn."""
    installation.run("shell", "--command", AN_HOUR_AGO.format(room=room["id"]))


def remove_player(installation, room, app):
    installation.run("shell", "--command", REMOVE.format(room=room["id"], player=app.id))
