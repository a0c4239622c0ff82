"""The fairness report flags biased deals, passes fair ones, and its statistics are calibrated."""

import json
from itertools import chain
from random import Random
from statistics import mean

import pytest

from games.engine.cards import DECKS, rank
from games.proof.chi_square import ChiSquare, of_permutations
from games.proof.fairness import Deal, fresh_deals, render, report


def real_deals(count, **options):
    rng = Random(str(options))
    return fresh_deals(count, draw_secret=lambda: rng.randbytes(32).hex(), **options)


def titles(tables):
    return [table.title for table in tables]


def test_the_real_shuffle_passes_with_rule_sets_mixed():
    deals = chain(real_deals(1500), real_deals(500, seats=6), real_deals(500, seats=4, deck=52))
    found = report(deals)
    assert (found.deals, len(found.tested), found.flagged) == (2500, 6, [])
    assert "No sign of bias in 6 tests" in render(found)
    assert json.loads(json.dumps(found.as_json()))["biased"] is False


def test_the_naive_swap_shuffle_is_flagged():
    rng = Random(1)

    def naive():
        deck = list(DECKS[36])
        for place in range(36):
            other = rng.randrange(36)
            deck[place], deck[other] = deck[other], deck[place]
        return deck

    found = report(Deal(naive(), 2, 0, (False, True)) for _ in range(2500))
    assert "Card by position, 36 cards" in titles(found.flagged)
    assert "SUSPECT" in render(found)
    assert "look biased" in render(found)


def test_favouring_bots_is_flagged_though_no_seat_is_favoured():
    def rigged(deal):
        aces = [[rank(card) for card in deal.deck[start:12:2]].count("A") for start in (0, 1)]
        richer = (deal.dealer + 1 + (aces[1] > aces[0])) % 2
        return deal._replace(bots=(richer == 0, richer == 1))

    assert titles(report(map(rigged, real_deals(600))).flagged) == ["Aces dealt to people and bots"]


def test_with_no_talon_the_dealer_is_expected_to_hold_the_trump_card():
    trumps = report(deal._replace(dealer=2) for deal in real_deals(350, seats=6)).tables[0]
    assert [row.expected for row in trumps.rows] == pytest.approx([480, 480, 750, 480, 480, 480])
    assert sum(row.observed for row in trumps.rows) == 9 * 350
    assert trumps.test.freedom == 5


def test_on_fair_deals_each_statistic_averages_its_degrees_of_freedom():
    """Pearson's plain sum, blind to drawing without replacement, would fall well short."""
    rng = Random(2)

    def fair(seats):
        bots = [rng.random() < 0.5 for _ in range(seats)]
        return Deal(rng.sample(DECKS[36], 36), seats, rng.randrange(seats), bots)

    reports = [report(fair(seats) for seats in (5, 6) * 25) for _ in range(120)]
    tests = [found.tables[index].test for found in reports for index in (0, 1, 2, 3)]
    assert sum(t.statistic for t in tests) / sum(t.freedom for t in tests) == pytest.approx(1, 0.1)


def test_the_statistic_of_positions_is_calibrated():
    rng = Random(3)

    def statistic():
        counts = [0] * 9
        for _ in range(30):
            for place, item in enumerate(rng.sample(range(3), 3)):
                counts[3 * place + item] += 1
        return of_permutations(counts, 3).statistic

    assert mean(statistic() for _ in range(600)) == pytest.approx(4, 0.1)


@pytest.mark.parametrize(
    ("statistic", "freedom", "p_value"),
    [(3.841, 1, 0.05), (13.816, 2, 0.001), (15.086, 5, 0.01), (124.342, 100, 0.05), (0, 3, 1)],
)
def test_p_values_agree_with_the_usual_tables(statistic, freedom, p_value):
    assert ChiSquare(statistic, freedom).p_value == pytest.approx(p_value, 0.001)


@pytest.mark.parametrize("count", [0, 3])
def test_a_handful_of_deals_is_not_judged(count):
    assert render(report(fresh_deals(count))).endswith("Too few deals to judge.")
