from ai.arena.calibration import Forecast, forecasts, summarise
from ai.calibration import calibrated, edge_of
from ai.levels import RATINGS
from games.engine.rules import Rules


def test_a_bands_interval_counts_hands_and_not_their_moves():
    made = [Forecast(hand, 0.55, hand < 5, False) for hand in range(10)] * 3
    made.append(Forecast(0, 1.0, True, True))
    summary = summarise(made)
    assert (summary["moves"], summary["mistakes"]) == (31, 1)
    assert summary["bands"] == [
        {"hands": 10, "chance": 0.55, "survived": 0.5, "low": 0.237, "high": 0.763},
        {"hands": 1, "chance": 1.0, "survived": 1.0, "low": 0.207, "high": 1.0},
    ]


def test_forecasts_are_held_against_masters_own_result(hasty, monkeypatch):
    monkeypatch.setattr("ai.analysis.WORLDS", 8)
    made = [forecast for hand in range(4) for forecast in forecasts("easy", 2, 0, hand)]
    assert sum(forecast.survived for forecast in made) > len(made) / 2


def test_the_edge_is_of_best_play_from_this_seat_against_the_other_side():
    assert edge_of(0, [1200, RATINGS["master"]], Rules()) == 0
    assert edge_of(1, [1400, 0, 1600], Rules(seats=3)) == RATINGS["master"] - 1500
    assert edge_of(0, [0, 1875, 1475, 1875], Rules(seats=4, teams=True)) == -200


def test_a_weaker_opponent_never_lowers_a_chance_and_the_order_of_moves_holds():
    for talon in (0, 10):
        grid = [
            [calibrated(n / 10, edge, talon) for n in range(11)] for edge in range(-400, 900, 25)
        ]
        assert all(list(line) == sorted(line) for line in (*grid, *zip(*grid, strict=True)))
    assert calibrated(0.5, 0, 10) < 0.5 < calibrated(0, 375, 10) and calibrated(0, 375, 0) == 0
