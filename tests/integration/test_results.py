"""What the feed says of a match."""

from uuid import UUID

import pytest
from django.utils import timezone

from games.core.models import LogEntry
from games.core.store import read
from games.play.rooms.opening import close_room
from tests.support.api import play_out, some_move, start_match
from tests.support.due import run_due
from tests.support.queues import quick_match

pytestmark = pytest.mark.postgresql


def told(backend, kind):
    return [event["data"] for event in backend.events() if event["type"] == kind]


def play_bouts(match_id, people, count):
    while read.load(UUID(match_id)).state.hand.bouts_played < count:
        mover = next(each for each in people if some_move(each.view(match_id)))
        mover.move(mover.view(match_id))


def leave(person, room):
    person.delete(f"/rooms/{room['id']}/seats/{person.room(room)['your_seats'][0]}")


def test_a_match_is_told_of_when_it_starts_and_when_it_has_been_played(backend, vera):
    room = start_match(vera, mode="computer", bots=["easy"])
    match_id = room["match_id"]
    assert told(backend, "match.started") == [
        {
            "match_id": match_id,
            "room_id": room["id"],
            "mode": "computer",
            "queue": None,
            "tournament": None,
            "reference": None,
            "seats": [
                {"seat": 0, "player_id": vera.id, "bot": None, "pass": None},
                {"seat": 1, "player_id": None, "bot": "easy", "pass": None},
            ],
        }
    ]
    play_out(match_id, vera, while_waiting=lambda _: run_due(match_id))
    [ended] = told(backend, "match.ended")
    moves = LogEntry.objects.exclude(type="deal").count()
    assert (ended["mode"], ended["ending"], ended["moves"]) == ("computer", "played", moves)


@pytest.mark.parametrize("how", ["resigns", "leaves"])
@pytest.mark.parametrize(("bouts", "ending"), [(0, "forfeit"), (2, "forfeit"), (3, "resigned")])
def test_giving_up_a_rated_duel_is_a_forfeit_until_its_third_bout_is_over(
    backend, vera, oleg, how, bouts, ending
):
    room, people = quick_match(vera, oleg)
    play_bouts(room["match_id"], people, bouts)
    people[0].resign(room["match_id"]) if how == "resigns" else leave(people[0], room)
    [ended] = told(backend, "match.ended")
    assert (ended["ending"], ended["rated"], ended["winners"]) == (ending, True, [1])


@pytest.mark.parametrize(("bouts", "ending"), [(2, "forfeit"), (3, "played")])
def test_at_a_table_it_goes_by_when_they_left_and_no_quitter_wins(backend, guest, bouts, ending):
    room, people = quick_match(*(guest() for _ in range(4)), queue="four")
    play_bouts(room["match_id"], people, bouts)
    for person in people:
        leave(person, room)
    while run_due(room["match_id"]):
        pass
    [ended] = told(backend, "match.ended")
    assert (ended["ending"], [seat["quit"] for seat in ended["seats"]]) == (
        ending,
        [True] * 3 + [False],
    )
    assert set(ended["winners"]) <= {3}  # the last person, who was free to go
    assert backend.get(f"/matches/{room['match_id']}")["winners"] == ended["winners"]


def test_an_unrated_match_has_no_forfeit(backend, vera, oleg):
    vera.resign(start_match(vera, oleg)["match_id"])
    [ended] = told(backend, "match.ended")
    assert (ended["ending"], ended["moves"]) == ("resigned", 1)


def test_an_abandoned_match_is_not_rated(backend, vera, oleg):
    room, _ = quick_match(vera, oleg)
    close_room(room_id=UUID(room["id"]), now=timezone.now())
    [ended] = told(backend, "match.ended")
    assert (ended["ending"], ended["rated"], ended["moves"]) == ("abandoned", False, 0)
    assert backend.get(f"/matches/{room['match_id']}")["rated"] is False


def test_a_rated_match_stays_so_after_its_rematch(vera, oleg):
    room, _ = quick_match(vera, oleg)
    vera.resign(room["match_id"])
    vera.ready(vera.room(room))
    rematch = oleg.ready(oleg.room(room))
    assert [read.load(UUID(each["match_id"])).rated for each in (room, rematch)] == [True, False]
