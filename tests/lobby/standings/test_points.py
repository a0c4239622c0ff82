import pytest

from games.lobby.ratings.skill import Finish
from games.lobby.standings.points import points_by_seat


@pytest.mark.parametrize(
    ("finish", "points"),
    [
        (Finish([1, 2]), [2, 0]),
        (Finish([1, 1]), [1, 1]),
        (Finish([2, 4, 1, 3]), [1, 0, 2, 1]),
        (Finish([1, 2, 3, 3]), [2, 1, 1, 1]),
        (Finish([1, 1, 3]), [2, 2, 0]),
        (Finish([1, 2, 3, 4], frozenset({0})), [0, 1, 1, 0]),
        (Finish([1, 2, 3], frozenset({0, 1})), [0, 0, 2]),
        (Finish([1, 2, 1, 2], teams=True), [2, 0, 2, 0]),
        (Finish([1, 1, 1, 1], teams=True), [1, 1, 1, 1]),
        (Finish([1, 2, 1, 2], frozenset({2}), teams=True), [2, 0, 0, 0]),
        (Finish([1, 2, 1, 2], frozenset({0, 2}), teams=True), [0, 2, 0, 2]),
    ],
)
def test_what_each_place_earns(finish, points):
    assert points_by_seat(finish) == dict(enumerate(points))


def test_a_forfeit_earns_nothing_and_is_a_match_only_for_who_gave_up():
    assert points_by_seat(Finish([1, 2, 3], forfeiters=frozenset({1}))) == {1: 0}
