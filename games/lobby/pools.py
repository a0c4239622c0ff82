from typing import NamedTuple
from uuid import UUID

from django.db.models import QuerySet

from games.core.models import Queue
from games.engine.rules import Rules
from games.lobby.models import Ticket
from games.lobby.tournaments.models import Tournament


class Pool(NamedTuple):
    """Whose tickets are paired with each other: a queue's, or those of one tournament in it."""

    queue: Queue
    tournament: Tournament | None = None

    @property
    def tickets(self) -> QuerySet[Ticket]:
        return Ticket.objects.filter(queue=self.queue, tournament=self.tournament)

    @property
    def tournament_id(self) -> UUID | None:
        return self.tournament.id if self.tournament else None

    @property
    def rules(self) -> Rules:
        return Rules(**self.queue.rules)

    @property
    def gated(self) -> bool:
        return (self.tournament or self.queue).gated

    @property
    def is_open(self) -> bool:
        return self.tournament.state == "open" if self.tournament else not self.queue.retired

    def bots_after(self, asked: int | None) -> int | None:
        """For a ticket that asked for this. Bots never play for points or for a stake."""
        if self.tournament or self.gated:
            return None
        return self.queue.bots_after if asked is None else asked
