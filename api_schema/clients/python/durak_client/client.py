from collections.abc import Callable
from threading import Event
from typing import Any

from durak_client.arena import Arena
from durak_client.calls import Calls
from durak_client.follower import Follower
from durak_client.inbox import Inbox
from durak_client.operation import Operation
from durak_client.quick_match import QuickMatch, Search
from durak_client.rest import RestClient
from durak_client.schema import Tournament
from durak_client.table import Table
from durak_client.watcher import Watcher


class _Patient(Calls):
    """The client's calls, made to wait out any outage."""

    def __init__(self, client: RestClient, cancel: Event | None) -> None:
        self._client, self._cancel = client, cancel or Event()

    def send(self, operation: Operation, **parts: Any) -> Any:
        return self._client.send(operation, **parts, patient_until=self._cancel)


class Client(RestClient):
    """One player's way to one server. Each of the API's calls is a method. Threads may share it.

    `table`, `watch`, `quick_match` and `arena` wait out any outage, unless their `cancel` is set.
    """

    def table(self, room_id: str, *, cancel: Event | None = None) -> Table:
        """Follow a room in which the player sits."""
        return Table(self, Follower(self, _Patient(self, cancel).get_room(room_id)))

    def watch(
        self, room_id: str, *, invite: str | None = None, cancel: Event | None = None
    ) -> Table:
        """Follow a room as a watcher. A private one needs its `invite`."""
        room = _Patient(self, cancel).watch_room(room_id, invite=invite)["room"]
        return Table(self, Watcher(self, room, invite))

    def inbox(self) -> Inbox:
        """Follow the player's ticket, and the rooms in which it is their turn."""
        return Inbox(self)

    def quick_match(
        self,
        queue: str | None = None,
        *,
        tournament: str | None = None,
        bots_after: int | None = None,
        partner_id: str | None = None,
        cancel: Event | None = None,
    ) -> QuickMatch:
        """Take a ticket, for a queue or a tournament's next match, and follow it.

        A partner's own ticket must name this player.
        """
        calls = _Patient(self, cancel)
        ticket = calls.take_ticket(
            queue=queue, tournament=tournament, bots_after=bots_after, partner_id=partner_id
        )
        return QuickMatch(self, ticket)

    def arena(
        self,
        tournament_id: str,
        play: Callable[[Table], object],
        *,
        partner_id: str | None = None,
        on_search: Callable[[Search], object] | None = None,
        cancel: Event | None = None,
    ) -> Tournament:
        """Join a tournament and play through it, calling `play` with the table of each match.

        Returns the tournament once it is over, or the player is out of it.
        """
        cancel = cancel or Event()
        calls = _Patient(self, cancel)
        return Arena(self, calls, tournament_id, play, partner_id, on_search, cancel).run()
