from tests.support.api import start_match

NOTHING = {"matches": 0, "wins": 0, "abandoned": 0, "hands": 0, "hands_as_durak": 0}


def stats(app):
    return {row.pop("mode"): row for row in app.get("/me/stats")["modes"]}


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


def test_a_leaver_keeps_the_result_and_an_abandoned_match_has_none(vera, oleg):
    room = start_match(vera, oleg)
    vera.delete(f"/rooms/{room['id']}/seats/0")
    oleg.resign(room["match_id"])
    alone = start_match(vera, mode="computer")
    vera.delete(f"/rooms/{alone['id']}/seats/0")
    assert stats(vera)["online"] == NOTHING | {"matches": 1, "wins": 1, "hands": 1}
    assert stats(vera)["computer"] == NOTHING | {"abandoned": 1}


def test_a_match_on_one_device_counts_once_and_has_no_winner(vera):
    view = vera.view(start_match(vera, mode="same_device")["match_id"])
    vera.move(view, type="resign", seat=1)
    assert stats(vera)["same_device"] == NOTHING | {"matches": 1, "hands": 1}


def test_it_takes_one_query_however_many_matches(vera, django_assert_num_queries):
    for _ in range(3):
        vera.resign(start_match(vera, mode="computer")["match_id"])
    with django_assert_num_queries(2):  # and one for the token
        assert stats(vera)["computer"]["matches"] == 3
