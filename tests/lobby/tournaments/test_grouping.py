from random import Random
from uuid import UUID

from games.lobby.grouping import Seeker, strangers_at
from games.lobby.tournaments.grouping import Apart, form_tables


def key(name):
    return UUID(int=ord(name))


def pairs(text):
    return {frozenset(map(key, two)) for two in text.split()}


def tables(points, seats=2, waited=None, always="", last="", often="", others=False, unknown=""):
    """Of players A, B, C… with these points. All have waited 2 s, unless `waited` says."""
    seekers = [
        Seeker(1500, (waited or {}).get(name, 2), key(name), points=own)
        for name, own in zip("ABCDEFGH", points, strict=False)
    ]
    apart = Apart(pairs(always), pairs(last), pairs(often), set(map(key, unknown)), others)
    formed = form_tables(seekers, seats, apart)
    return sorted("".join(sorted(chr(each.player_id.int) for each in table)) for table in formed)


def test_neighbours_in_the_standings_meet():
    assert tables([9, 0, 4, 3]) == ["AC", "BD"]
    assert tables([8, 0, 7, 1, 6, 2, 5, 3], seats=4) == ["ACEG", "BDFH"]


def test_the_last_opponent_is_avoided_wherever_another_is_free():
    assert tables([9, 8, 0], last="AB") == ["AC"]
    assert "CD" not in tables([9, 8, 1, 0], last="CD")
    assert {"AB", "CD", "EF"}.isdisjoint(three := tables([9, 8, 5, 4, 1, 0], last="AB CD EF"))
    assert len(three) == 3


def test_a_rematch_waits_a_second_for_somebody_else():
    assert tables([2, 0], last="AB", waited={"B": 0.5}) == []
    assert tables([2, 0], last="AB") == ["AB"]


def test_whoever_was_left_out_plays_next():
    assert tables([9, 8, 7, 6, 0], seats=4, waited={"E": 60}, last="AB AC AD BC BD CD") == ["BCDE"]


def test_past_the_daily_limit_two_wait_while_others_play_but_not_for_ever():
    assert tables([8, 0], often="AB", others=True) == []
    assert tables([8, 0], often="AB", others=True, waited={"A": 120, "B": 120}) == ["AB"]
    assert tables([8, 0], often="AB") == ["AB"]
    assert tables([8, 7, 0], often="AB") == ["AC"]
    everybody = "AB AC AD BC BD CD"
    assert tables([8, 7, 1, 0], often=everybody, last="AB CD") == ["AC", "BD"]


def test_a_leader_cannot_pick_a_new_account_while_others_play():
    assert tables([8, 0], unknown="B", others=True) == []
    assert (
        tables([8, 0], unknown="A", others=True)
        == tables([8, 2], unknown="B", others=True)
        == ["AB"]
    )
    assert tables([8, 0], unknown="B") == ["AB"]


def test_blocking_the_rest_does_not_skip_the_wait():
    assert tables([8, 0, 0], often="AB", always="AC BC") == []


def test_nobody_is_seated_twice_or_with_whom_they_never_may():
    random = Random(30)
    for _ in range(300):
        seats, ids = random.choice((2, 3, 4)), [UUID(int=n) for n in range(random.randrange(2, 14))]
        seekers = [Seeker(1500, random.random() * 6, it, points=random.randrange(9)) for it in ids]
        if seats == 4:
            seekers[:2] = [
                each._replace(partner_id=ids[1 - n]) for n, each in enumerate(seekers[:2])
            ]
        never, last, often = ({frozenset(random.sample(ids, 2)) for _ in ids} for _ in range(3))
        formed = form_tables(
            seekers, seats, Apart(never, last, often, set(), others_are_playing=True)
        )
        seated = [each.player_id for table in formed for each in table]
        assert len(set(seated)) == len(seated) == seats * len(formed)
        for table in formed:
            assert (never | often).isdisjoint(strangers_at(table))
            assert {each.partner_id for each in table} <= {None, *(it.player_id for it in table)}
