"""An arena by hand, in tests that run no worker."""

from datetime import timedelta

from django.utils import timezone

from games.core.tasks import read_journal
from games.lobby.standings.tasks import close_seasons
from games.lobby.tournaments.tasks import tend_tournaments
from tests.support.queues import pair, play_bouts


def work():
    """All that a worker would do by now."""
    for _ in range(2):
        read_journal()
        pair()
        tend_tournaments()
        close_seasons()


class Arena:
    def __init__(self, backend, later=None, starts_in=0, **terms):
        start = (timezone.now() + timedelta(seconds=starts_in)).isoformat()
        self.terms = {"title": "Cup", "queue": "duel", "starts_at": start, "minutes": 60} | terms
        self.backend, self.later = backend, later
        self.id = backend.post("/tournaments", self.terms)["id"]
        self.path = f"/tournaments/{self.id}"

    def ask(self, person, **fields):
        return person.call("PUT", "/me/ticket", {"tournament": self.id, **fields})

    def queue(self, *people):
        for person in people:
            assert (answer := self.ask(person)).status == 200, answer.body

    def offer(self, *people):
        self.queue(*people)
        self.later(seconds=1)
        pair()
        return {"id": people[0].get("/me/ticket")["room_id"]}

    def start(self, *people):
        room = self.offer(*people)
        return [person.ready(room) for person in people][-1]

    def duel(self, winner, loser, bouts=3):
        """The id of a match that has ended and been scored."""
        match_id = play_bouts(self.start(winner, loser)["match_id"], bouts)
        loser.resign(match_id)
        work()
        return match_id

    def finish(self):
        self.later(minutes=self.terms["minutes"])
        work()

    @property
    def shown(self):
        return self.backend.get(self.path)

    @property
    def standings(self):
        rows = self.backend.get(f"{self.path}/standings")["results"]
        return [(row["rank"], row["player"]["name"], row["points"], row["matches"]) for row in rows]

    def events(self, kind):
        return events(self.backend, kind)


def events(backend, kind):
    return [event["data"] for event in backend.events() if event["type"] == kind]


def trophies(person):
    return [
        (each["kind"], each["rank"]) for each in person.get(f"/players/{person.id}")["trophies"]
    ]


def opponents(person):
    """The names of the others in the room on offer."""
    room_id = person.get("/me/ticket")["room_id"]
    seats = person.room({"id": room_id})["seats"] if room_id else []
    return {seat["player"]["name"] for seat in seats if seat["player"]["id"] != person.id}
