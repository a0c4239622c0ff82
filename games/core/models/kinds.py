"""What differs between kinds of room. Nothing else asks which `mode` a room has."""

from datetime import timedelta
from typing import Literal, Protocol
from uuid import UUID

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
    is_public = False  # strangers meet here: anyone may watch, and nobody may hold it up
    is_listed = False  # anyone may sit down
    can_be_listed = True
    is_arranged = False  # its match needs everybody who was named

    # What they may do.
    has_host = True
    may_abandon = True  # a match, by agreeing on a new round
    plays_once = False
    gives_hints = False

    # Time.
    has_clocks = True
    deal_after: timedelta | None = DEAL_AFTER  # if the host has not dealt by then, the server does
    reminds = True  # of a turn, by push
    ready_within: timedelta | None = None  # once the table is full and somebody else is ready
    accept_within: timedelta | None = None  # or the room is called off before its first match
    most_timeouts: int | None = None  # in one hand, after which a bot stands in
    notes_attendance = True  # so that somebody who has gone holds up nobody

    # Leaving, and coming back.
    ban_unseats = True  # so that nobody waits for them
    is_saved_game = False  # `resume` finds it
    quitting_loses = False  # and the match is always played out

    @property
    def lifetime(self) -> timedelta:
        """How long a room lives after a person last acted in it."""
        return timedelta(seconds=settings.DURAK_ROOM_TTL_SECONDS)

    def may_resign(self, rules: Rules) -> bool:
        return True

    def quitting_resigns(self, rules: Rules) -> bool:
        return self.quitting_loses and rules.seats == 2


class PublicTable(RoomKind):
    is_public = True
    deal_after = timedelta(seconds=15)
    ready_within = timedelta(seconds=30)
    most_timeouts = 3

    def may_resign(self, rules: Rules) -> bool:
        return rules.seats == 2  # or one person could end everybody's hand


class Listed(PublicTable):
    is_listed = True


class Matchmade(PublicTable):
    has_invite = False
    can_be_listed = False
    has_host = False
    accept_within: timedelta = timedelta(seconds=20)


class Rated(Matchmade):
    may_abandon = False
    quitting_loses = True


class InTournament(Rated):
    """Points are at stake, even in a match that is not rated."""

    plays_once = True


class Arranged(RoomKind):
    """The operator chose its players, so none of them may change who plays or what."""

    has_invite = False
    can_be_listed = False
    has_host = False
    may_abandon = False
    is_arranged = True
    plays_once = True
    deal_after = timedelta(seconds=15)
    notes_attendance = False


class ArrangedAndRated(Arranged):
    quitting_loses = True
    most_timeouts = Rated.most_timeouts

    def may_resign(self, rules: Rules) -> bool:
        return RATED.may_resign(rules)


class SavedGame(RoomKind):
    """One person's own game, in which nobody waits for them."""

    has_invite = False
    can_be_listed = False
    gives_hints = True
    has_clocks = False
    deal_after = None
    reminds = False
    notes_attendance = False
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
LISTED, MATCHMADE, RATED, IN_TOURNAMENT = Listed(), Matchmade(), Rated(), InTournament()
ARRANGED, ARRANGED_AND_RATED = Arranged(), ArrangedAndRated()


class Origin(Protocol):
    """A room, or a match in one: whatever says how the room came about."""

    @property
    def mode(self) -> Mode: ...
    @property
    def listed(self) -> bool: ...
    @property
    def queue_id(self) -> str | None: ...
    @property
    def tournament_id(self) -> UUID | None: ...
    @property
    def rated(self) -> bool: ...
    @property
    def reference(self) -> str | None: ...


def kind_of(room: Origin) -> RoomKind:
    if room.reference is not None:
        return ARRANGED_AND_RATED if room.rated else ARRANGED
    if room.tournament_id:
        return IN_TOURNAMENT
    if room.queue_id:
        return RATED if room.rated else MATCHMADE
    return LISTED if room.listed else KINDS[room.mode]
