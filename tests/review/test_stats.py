import pytest

from games.core.models import LogEntry
from games.core.tasks import read_journal
from games.play.matches.quitting import FORGIVEN_MOVES
from tests.support.api import some_move, start_match
from tests.support.deals import until_one_is_out
from tests.support.due import run_due

pytestmark = pytest.mark.postgresql

NOTHING = {"matches": 0, "wins": 0, "left": 0, "abandoned": 0, "hands": 0, "hands_as_durak": 0}


def stats(app):
    """Each answer is the same before a worker has counted the matches and after."""
    modes = app.get("/me/stats")["modes"]
    read_journal()
    assert app.get("/me/stats")["modes"] == modes
    return {row.pop("mode"): row for row in modes}


def test_a_new_player_has_every_mode_at_zero(vera):
    assert stats(vera) == {"online": NOTHING, "computer": NOTHING, "same_device": NOTHING}


def test_matches_wins_and_hands_are_counted_by_mode(vera, oleg):
    match_id = start_match(vera, oleg, rules={"penalty_limit": 2})["match_id"]
    for loser in (vera, oleg):
        loser.resign(match_id)
        vera.move(vera.view(match_id), type="deal")
    assert stats(vera)["online"] == NOTHING | {"hands": 2, "hands_as_durak": 1}
    oleg.resign(match_id)
    vera.resign(start_match(vera, mode="computer")["match_id"])

    played = NOTHING | {"matches": 1, "hands": 3}
    assert stats(oleg)["online"] == played | {"hands_as_durak": 2}
    assert stats(vera) == {
        "online": played | {"wins": 1, "hands_as_durak": 1},
        "computer": NOTHING | {"matches": 1, "hands": 1, "hands_as_durak": 1},
        "same_device": NOTHING,
    }


def test_partners_win_and_lose_together(guest):
    people = [guest() for _ in range(4)]
    room = start_match(*people, preset="teams")
    people[3].resign(room["match_id"])
    won, lost = ({"matches": 1, "hands": 1, name: 1} for name in ("wins", "hands_as_durak"))
    assert [stats(person)["online"] for person in people] == [NOTHING | won, NOTHING | lost] * 2
    people[1].delete(f"/rooms/{room['id']}/seats/1")
    assert [seat["duraks"] for seat in people[1].join(room)["seats"]] == [0, 1, 0, 1]


def test_a_quitter_never_wins_and_an_abandoned_match_has_none(vera, oleg):
    room = start_match(vera, oleg)
    vera.delete(f"/rooms/{room['id']}/seats/0")
    oleg.resign(room["match_id"])
    alone = start_match(vera, mode="computer")
    vera.delete(f"/rooms/{alone['id']}/seats/0")
    assert stats(vera)["online"] == NOTHING | {"matches": 1, "left": 1, "hands": 1}
    assert stats(vera)["computer"] == NOTHING | {"abandoned": 1}


def test_nor_does_one_who_lets_the_clock_hand_their_seat_over(vera, oleg):
    match_id = start_match(vera, oleg, turn_seconds=5)["match_id"]
    while not vera.view(match_id)["seats"][0]["away"]:
        view = oleg.view(match_id)
        oleg.move(view) if some_move(view) else run_due(match_id)
    oleg.resign(match_id)
    assert stats(vera)["online"] == NOTHING | {"matches": 1, "left": 1, "hands": 1}


def test_one_who_came_back_has_not_quit(vera, oleg):
    room = start_match(vera, oleg)
    vera.delete(f"/rooms/{room['id']}/seats/0")
    vera.post(f"/rooms/{room['id']}/join")
    oleg.resign(room["match_id"])
    assert stats(vera)["online"] == NOTHING | {"matches": 1, "wins": 1, "hands": 1}


def test_coming_back_for_the_last_card_is_too_late(vera, oleg):
    room = start_match(vera, oleg)
    oleg.delete(f"/rooms/{room['id']}/seats/1")
    while LogEntry.objects.filter(seat=1).count() <= FORGIVEN_MOVES:
        view = vera.view(room["match_id"])
        vera.move(view) if some_move(view) else run_due(room["match_id"])
    oleg.post(f"/rooms/{room['id']}/join")
    vera.resign(room["match_id"])
    assert stats(oleg)["online"] == NOTHING | {"matches": 1, "left": 1, "hands": 1}
    assert vera.get("/matches")["results"][0]["quitters"] == [1]


def test_new_rounds_behind_someones_back_do_not_count_as_their_leaving(vera, oleg):
    room = start_match(vera, oleg, turn_seconds=5)
    while not oleg.view(room["match_id"])["seats"][1]["away"]:
        view = vera.view(room["match_id"])
        vera.move(view) if some_move(view) else run_due(room["match_id"])
    for _ in range(3):
        room = vera.ready(room, abandon=room["match_id"])
    assert stats(oleg)["online"] == NOTHING | {"abandoned": 3}


def test_it_is_not_quitting_to_leave_after_going_out(guest):
    people = [guest() for _ in range(3)]
    room, seat = until_one_is_out(*people)
    people[seat].delete(f"/rooms/{room['id']}/seats/{seat}")
    people[seat - 1].resign(room["match_id"])
    assert stats(people[seat])["online"] == NOTHING | {"matches": 1, "wins": 1, "hands": 1}


def test_a_match_on_one_device_counts_once_and_has_no_winner(vera):
    view = vera.view(start_match(vera, mode="same_device")["match_id"])
    vera.move(view, type="resign", seat=1)
    assert stats(vera)["same_device"] == NOTHING | {"matches": 1, "hands": 1}


def test_it_takes_one_query_however_many_matches(vera, django_assert_num_queries):
    for _ in range(3):
        vera.resign(start_match(vera, mode="computer")["match_id"])
    with django_assert_num_queries(2):  # and one for the token
        assert vera.get("/me/stats")["modes"][1]["matches"] == 3
