"""What differs between kinds of room. Nothing else asks which `mode` a room has."""

from datetime import timedelta
from typing import Literal

from django.conf import settings

from games.engine.rules import Rules

Mode = Literal["online", "computer", "same_device"]

SAVE_LIFETIME = timedelta(days=365)
DEAL_AFTER = timedelta(seconds=60)


class RoomKind:
    """A table of people who each have their own device. Other kinds override what differs."""

    # Who sits, and who looks on.
    has_invite = True
    fills_with_bots = False  # every seat but the creator's
    hot_seat = False  # one person holds every seat, and names the one that they act for
    open_to_watchers = False

    # What they may do.
    has_host = True
    may_abandon = True  # a match, by agreeing on a new round
    gives_hints = False

    # Time.
    has_clocks = True
    deal_after: timedelta | None = DEAL_AFTER  # if the host has not dealt by then, the server does
    reminds = True  # of a turn, by push

    # Leaving, and coming back.
    ban_unseats = True  # so that nobody waits for them
    is_saved_game = False  # `resume` finds it

    @property
    def lifetime(self) -> timedelta:
        """How long a room lives after a person last acted in it."""
        return timedelta(seconds=settings.DURAK_ROOM_TTL_SECONDS)

    def may_resign(self, rules: Rules) -> bool:
        return True


class SavedGame(RoomKind):
    """One person's own game, in which nobody waits for them."""

    has_invite = False
    gives_hints = True
    has_clocks = False
    deal_after = None
    reminds = False
    ban_unseats = False
    is_saved_game = True

    @property
    def lifetime(self) -> timedelta:
        return SAVE_LIFETIME


class AgainstBots(SavedGame):
    fills_with_bots = True


class OneDevice(SavedGame):
    hot_seat = True


KINDS: dict[Mode, RoomKind] = {
    "online": RoomKind(),
    "computer": AgainstBots(),
    "same_device": OneDevice(),
}
