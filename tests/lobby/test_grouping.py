from itertools import combinations
from random import Random
from uuid import UUID, uuid4

import pytest

from games.engine.rules import PRESETS, Rules
from games.lobby.grouping import Seeker, accepted_gap, draw_seats, form_tables


def seeker(rating, waited=0, takes_bots=False):
    return Seeker(rating, waited, UUID(int=rating), takes_bots)


def ratings_at(seekers, seats=2, apart=lambda one, other: False):
    return [[each.rating for each in table] for table in form_tables(seekers, seats, apart)]


def test_the_longest_waiting_gets_the_nearest_rating():
    seekers = [seeker(1500, 2), seeker(1580, 5), seeker(1600), seeker(1400)]
    assert ratings_at(seekers) == [[1580, 1600], [1500, 1400]]


@pytest.mark.parametrize(
    ("gap", "waited", "paired"),
    [(150, 0, True), (151, 0, False), (350, 10, True), (900, 29, False), (3000, 30, True)],
)
def test_the_gap_widens_with_the_wait(gap, waited, paired):
    assert bool(ratings_at([seeker(1000, waited), seeker(1000 + gap)])) == paired


def test_bots_are_only_for_those_who_take_them_and_people_come_first():
    seekers = [seeker(1500, 9, True), seeker(1510), seeker(2500, 1, True), seeker(900, 0, True)]
    assert ratings_at(seekers) == [[1500, 1510], [2500, 900]]
    assert ratings_at(seekers[:3], seats=4) == [[1500, 2500]]


@pytest.mark.parametrize("seats", [2, 4, 6])
def test_nobody_is_seated_twice_or_with_someone_they_are_kept_from(seats):
    rng = Random(seats)
    seekers = [seeker(rating, rng.uniform(0, 35)) for rating in rng.sample(range(500, 2500), 300)]

    def apart(one, other):
        return (one.int + other.int) % 7 == 0

    tables = form_tables(seekers, seats, apart)
    seated = [each for table in tables for each in table]
    assert len(set(seated)) == len(seated) == seats * len(tables) > 250
    for first, *others in tables:
        assert all(abs(first.rating - o.rating) <= accepted_gap(first.waited) for o in others)
        assert not any(
            apart(a.player_id, b.player_id) for a, b in combinations([first, *others], 2)
        )


def test_teams_are_balanced_and_anyone_may_get_any_seat():
    table = [seeker(rating) for rating in (1000, 1100, 1900, 2000)]
    draws = [[each.rating for each in draw_seats(table, PRESETS["teams"])] for _ in range(200)]
    assert {(sum(draw[::2]), sum(draw[1::2])) for draw in draws} == {(3000, 3000)}
    assert {draw.index(1000) for draw in draws} == {0, 1, 2, 3}


def test_partners_always_sit_in_one_team_and_no_table_has_three_pairs():
    random = Random(5)
    for seats in (4, 6) * 20:
        seekers = [Seeker(random.randrange(1400, 1600), 30, uuid4()) for _ in range(14)]
        for n in range(0, 2 * random.randrange(8), 2):
            one, other = seekers[n : n + 2]
            seekers[n] = one._replace(partner_id=other.player_id)
            seekers[n + 1] = other._replace(partner_id=one.player_id)
        tables = form_tables(seekers, seats, lambda *_: False)
        assert tables or all(each.partner_id for each in seekers)
        for table in tables:
            seated = draw_seats(table, Rules(seats=seats, teams=True))
            team_of = {each.player_id: seat % 2 for seat, each in enumerate(seated)}
            assert all(
                team_of[each.partner_id or each.player_id] == team_of[each.player_id]
                for each in table
            )
