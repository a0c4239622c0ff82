"""What raises a flag, and what does not."""

from math import exp
from random import Random

import pytest

from games.staff.fair_play import feeding
from games.staff.fair_play.engine import is_engine
from games.staff.fair_play.examinations import Totals, add_up
from games.staff.fair_play.feeding import Record, diet_of
from games.staff.fair_play.models import Examination, Flag
from games.staff.fair_play.sparing import Mercy
from tests.staff.fair_play.scenes import examined, forfeit, go_round
from tests.staff.scenes import act

pytestmark = pytest.mark.postgresql


def flags(**which):
    rows = Flag.objects.filter(**which).values_list("player", "kind")
    return {(str(player_id), kind) for player_id, kind in rows}


@pytest.mark.parametrize(
    ("agreed", "hard", "spread", "flagged"),
    [
        (86, 100, 0.8, True),
        (65, 100, 0.1, False),  # a strong person, however even
        (0, 0, 0.0, False),  # a script
        (10, 10, 0.8, False),  # luck
        (79, 100, 0.8, False),
        (79, 100, 0.1, True),
    ],
)
def test_an_engine_is_known_by_its_hard_choices(agreed, hard, spread, flagged):
    assert is_engine(Totals(30, hard, agreed, 700, spread, 0, 0)) == flagged


def test_a_change_of_pace_between_matches_is_no_spread():
    def timed(*logs):
        squares = sum(each**2 for each in logs)
        return Examination(timed=len(logs), log_time=sum(logs), log_time_squared=squares)

    assert add_up([timed(1, 1, 1), timed(3, 3), timed()]).spread == 0
    assert add_up([timed(1, 2, 3)]).spread == 1


def opponents(number, *, matches=1, wins=None, short=0, of=None):
    return [Record(0, 1, of or matches, matches, matches if wins is None else wins, short)] * number


@pytest.mark.parametrize(
    ("records", "flagged"),
    [
        pytest.param(opponents(15, short=1), True, id="fresh guests resign"),
        pytest.param(opponents(50), True, id="fresh guests play to lose"),
        pytest.param(opponents(9, matches=3, short=3), True, id="a ring resigns"),
        pytest.param(opponents(9, matches=3, of=8), True, id="a ring that plays itself too"),
        pytest.param(opponents(19, matches=3, of=30), False, id="unbeaten on launch day"),
        pytest.param(opponents(5, matches=3), False, id="unbeaten among a handful"),
        pytest.param(opponents(60) + opponents(200, of=40), False, id="most wins are earned"),
    ],
)
def test_who_is_fed(records, flagged):
    assert bool(diet_of(records).bar) == flagged


def test_a_strong_player_among_newcomers_is_rarely_taken_for_fed():
    """They win 85% of 100 matches, all against newcomers, of whom a third give up."""
    random, flagged = Random(1), 0
    for _ in range(100):
        won = [random.random() < 0.85 for _ in range(100)]
        records = [Record(0, 1, 1, 1, win, win and random.random() < 1 / 3) for win in won]
        flagged += any(diet_of(records[:so_far]).bar for so_far in range(15, 101))
    assert flagged <= 1


def test_feeding_flags_the_fed_and_after_a_dismissal_needs_as_much_again(
    moderator, vera, oleg, guest, monkeypatch
):
    monkeypatch.setattr(feeding, "LEAST_SHORT", 2)
    first = forfeit(vera, guest())
    assert flags() == set()
    behind = [first, forfeit(vera, oleg), forfeit(vera, oleg)]
    flag = Flag.objects.get()
    assert flags() == {(vera.id, "fed")} and flag.match_ids == behind[::-1]

    act(moderator, "fair_play/flag", "dismiss_flag", flag.id)
    since = [forfeit(vera, oleg)]
    assert flags(status="open") == set()
    since.append(forfeit(vera, oleg))
    assert Flag.objects.get(status="open").match_ids == since[::-1]


def test_surprise_is_fishers():
    assert exp(-Mercy(4, 4, 4, 0).surprise) == pytest.approx(1 / 70)  # the lady tasting tea
    assert Mercy(10, 10).surprise == Mercy(10, 0, 50, 20).surprise == Mercy().surprise == 0


def test_two_who_spare_only_each_other_are_flagged(vera, oleg, guest):
    other = guest()
    for person in (vera, oleg):
        examined(person, forfeit(person, other), mercy=(2, 30))
    first, second = forfeit(vera, oleg), forfeit(vera, oleg)
    examined(vera, first, mercy=(3, 3))
    examined(vera, second, mercy=(2, 2))
    go_round(vera, oleg)
    assert flags() == set()

    examined(oleg, first, mercy=(3, 3))
    examined(oleg, second, mercy=(2, 2))
    go_round(oleg)
    assert flags() == {(vera.id, "sparing"), (oleg.id, "sparing")}


def test_being_spared_or_sparing_everybody_flags_nobody(vera, oleg, guest):
    timid = guest()
    examined(vera, forfeit(vera, timid), mercy=(0, 40))
    for _ in range(2):
        examined(vera, together := forfeit(vera, oleg), mercy=(10, 10))
        examined(oleg, together, mercy=(0, 60))
        examined(timid, forfeit(timid, oleg), mercy=(10, 10))
    go_round(vera, oleg, timid)
    assert flags() == {(vera.id, "sparing")}
