"""Reactions: a fixed set of codes, passed to the table and never stored."""

from uuid import UUID

from accounts import limits
from accounts.blocks import blockers_of
from games.core.realtime import notify
from games.core.store.rooms import LoadedRoom
from games.play.access import own_seats, require_open

REACTIONS = ("hello", "good_move", "oops", "thinking", "hurry", "laugh", "thanks", "good_game")


def react(*, loaded: LoadedRoom, player_id: UUID, code: str) -> None:
    seat = own_seats(loaded, player_id)[0]
    require_open(loaded.room.status)
    limits.spend("reactions", player_id)
    blockers = blockers_of(player_id, among=loaded.player_ids)
    notify.reacted(loaded.room.id, seat=seat.number, code=code, hidden_from=blockers)
