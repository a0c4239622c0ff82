"""Rated matches, and examinations of them that say whatever a test needs."""

from uuid import UUID

from django.utils import timezone

from games.core.models import Match, Participant, Room
from games.core.store import read
from games.core.tasks import read_journal
from games.engine.view import view
from games.lobby.models import Pairing
from games.lobby.ratings.models import Rating
from games.play.turns.bots import history
from games.proof.shuffle import commitment_to
from games.staff.fair_play import rounds
from games.staff.fair_play.models import Candidate, Examination
from tests.support.queues import offer_room, quick_match

SEED = "7" * 64


def forfeit(winner, loser):
    """The id of a duel that was resigned at once, and rated."""
    Pairing.objects.all().delete()  # as if a day had passed
    match_id = quick_match(winner, loser)[0]["match_id"]
    loser.resign(match_id)
    read_journal()
    return match_id


def played(people, *players):
    """A duel of one deal, by seat: `player(view, history)`. Returns its id and people, by seat."""
    room = offer_room(*people)
    Room.objects.filter(pk=room["id"]).update(next_seed=SEED, next_commitment=commitment_to(SEED))
    for person in people:
        room = person.ready(room, entropy="00")
    by_id = {person.id: person for person in people}
    seated = [by_id[seat["player"]["id"]] for seat in room["seats"]]
    while (seat := (match := read.load(UUID(room["match_id"]))).state.turn) is not None:
        move = players[seat](view(match.state, seat), history(match, seat))
        body = {"type": move.type, "cards": list(move.cards), "target": move.target}
        seated[seat].move({"id": room["match_id"], "seq": match.seq}, **body)
    read_journal()
    return room["match_id"], seated


def examined(person, match_id, *, mercy=(0, 0), **counts):
    """`mercy` is how often they spared the opponent, and in how many chances."""
    seat = Participant.objects.get(match=match_id, player=person.id).seat
    spared, chances = ([number, 0] if seat else [0, number] for number in mercy)
    Examination.objects.create(
        match_id=match_id,
        seat=seat,
        player_id=person.id,
        queue_id="duel",
        ended_at=Match.objects.get(pk=match_id).ended_at,
        spared=spared,
        chances=chances,
        **counts,
    )


def go_round(*people):
    """With these as candidates, beside any that there are."""
    for rating in Rating.objects.filter(player__in=[person.id for person in people]):
        Candidate.objects.get_or_create(
            rating=rating, defaults={"urgent": False, "marked_at": timezone.now()}
        )
    rounds.go_round(timezone.now)
