"""What results do to ratings."""

from math import exp
from random import Random

import pytest

from games.lobby.ratings import skill as method
from games.lobby.ratings.skill import NEWCOMER, Finish, Skill


def rate(skills, finish):
    return [change.skill for change in method.rate(skills, finish)]


def gains(places, quitters=(), *, teams=False, skills=None, **more):
    skills = skills or [NEWCOMER] * len(places)
    after = rate(skills, Finish(places, frozenset(quitters), teams, **more))
    return [new.value - old.value for old, new in zip(skills, after, strict=True)]


def test_the_arithmetic_that_stored_ratings_depend_on():
    """Weng and Lin's Bradley-Terry update, worked out for these two without the library."""
    doubts = [80**2 + 5**2, 120**2 + 5**2]
    spread = (sum(doubts) + 2 * 110**2) ** 0.5
    upset = 1 / (1 + exp(-200 / spread))
    rated = rate([Skill(1700, 80), NEWCOMER], Finish([2, 1]))
    for skill, was, doubt, sign in zip(rated, (1700, 1500), doubts, (-1, 1), strict=True):
        learnt = (doubt**0.5 / spread) ** 3 * upset * (1 - upset)
        right = was + sign * doubt / spread * upset, (doubt * (1 - learnt)) ** 0.5
        assert skill[:2] == pytest.approx(right)


@pytest.mark.parametrize(
    ("places", "quitters", "teams", "expected"),
    [
        ([1, 2], [], False, [31, -31]),
        ([1, 1], [], False, [0, 0]),
        ([2, 4, 1, 3], [], False, [31, -94, 94, -31]),
        ([1, 1, 3, 4], [], False, [63, 63, -31, -94]),
        ([1, 2, 3, 4], [0, 1], False, [-63, -63, 94, 31]),
        ([1, 2, 1, 2], [], True, [25, -25, 25, -25]),
        ([1, 2, 1, 2], [0], True, [-54, -25, 25, -25]),
        ([1, 2, 1, 2], [1], True, [25, -54, 25, -25]),
        ([1, 2, 1, 2], [0, 2], True, [-25, 25, -25, 25]),
        ([1, 2, 1, 2], range(4), True, [0, 0, 0, 0]),
        ([1, 2, 3], range(3), False, [0, 0, 0]),
    ],
)
def test_between_newcomers(places, quitters, teams, expected):
    assert gains(places, quitters, teams=teams) == expected


def test_a_winner_never_goes_down_nor_a_last_place_or_a_quitter_up():
    random = Random(1)
    for _ in range(500):
        teams = random.random() < 0.4
        seats = random.choice((4, 6) if teams else range(2, 7))
        skills = [Skill(random.uniform(600, 2600), random.uniform(30, 130)) for _ in range(seats)]
        places = [random.randint(1, seats) for _ in range(seats)]
        if teams:
            places = random.choice(([1, 2], [2, 1], [1, 1])) * (seats // 2)
        finish = Finish(places, frozenset(n for n in range(seats) if random.random() < 0.2), teams)
        order = list(map(finish.place, finish.seats))
        for was, now, place in zip(skills, rate(skills, finish), order, strict=True):
            assert now.mu >= was.mu or place > min(order)
            assert now.mu <= was.mu or place < max(order)


def test_a_partner_who_stays_is_rated_as_if_nobody_had_quit():
    skills = [Skill(1400, 60), Skill(1650, 90), Skill(1720, 110), NEWCOMER]
    for places in ([1, 2, 1, 2], [2, 1, 2, 1]):
        played_out = gains(places, teams=True, skills=skills)
        assert gains(places, [0], teams=True, skills=skills)[1:] == played_out[1:]


def test_winning_three_in_four_settles_near_elos_191_points():
    skills = [NEWCOMER, NEWCOMER]
    for places in [[1, 2], [1, 2], [2, 1], [1, 2]] * 100:
        skills = rate(skills, Finish(places))
    assert skills[0].value - skills[1].value == pytest.approx(191, abs=15)


def test_leavers_are_ranked_by_when_they_left_and_all_lose():
    assert gains([1, 2, 3, 4], [0, 1, 2], leavers=[1, 2, 0]) == [-31, -94, -63, 94]


@pytest.mark.parametrize(
    ("places", "leavers", "teams", "expected"),
    [
        ([1, 2], [1], False, [0, -31]),
        ([1, 2, 3, 4], [0], False, [-94, 0, 0, 0]),
        ([1, 2, 3, 4], [2, 0, 1], False, [-63, -31, -94, 0]),
        ([1, 2, 1, 2], [0], True, [-54, 0, 0, 0]),
    ],
)
def test_a_forfeit_costs_a_loss_and_moves_nobody_else(places, leavers, teams, expected):
    early = {"leavers": leavers, "forfeiters": frozenset(leavers)}
    assert gains(places, leavers, teams=teams, **early) == expected


def test_no_run_of_results_against_unknown_players_gains_over_100():
    random = Random(2)
    for seats, teams in [(2, False), (4, False), (4, True), (6, False)]:
        own, lowest = NEWCOMER, NEWCOMER.mu
        for number in range(200):
            places = [1, 2] * 2 if teams else list(range(1, seats + 1))
            if number < 20 or random.random() < 0.1:  # losing first must not make room
                places.reverse()
            finish = Finish(places, teams=teams, unknown=frozenset(range(1, seats)))
            own = rate([own, *[NEWCOMER] * (seats - 1)], finish)[0]
            lowest = min(lowest, own.mu)
            assert own.mu - lowest <= 100 + 1e-6
        assert own.mu - lowest > 60


def test_a_known_opponent_still_gives_points_when_unknown_ones_no_longer_do():
    own = NEWCOMER._replace(unproven=100)
    finish = Finish([1, 2, 3], unknown=frozenset({2}))
    change = method.rate([own, NEWCOMER, NEWCOMER], finish)[0]
    assert (change.skill.value, change.withheld, change.skill.unproven) == (1531, 31, 100)
