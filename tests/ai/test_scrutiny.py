"""What a move says about whoever made it."""

from ai import scrutiny, simple
from ai.levels import choose
from ai.scrutiny import Chance, chances_to_hurt, gist, has_choice
from games.engine.moves import Move
from games.engine.rules import PRESETS
from games.engine.state import Bout, Hand, State
from games.engine.view import view
from tests.ai.support import decisions

DUEL, TEAMS = PRESETS["duel"], PRESETS["teams"]


def seen(held, phase, attacks="", defences=None, *, rules=DUEL):
    """Seat 0's view, with hearts as trumps."""
    attacks = tuple(attacks.split())
    attacker, defender = (1, 0) if phase == "defend" else (0, 1)
    bout = Bout(
        phase, 0, attacker, attacker, defender, 6, attacks, defences or (None,) * len(attacks)
    )
    hands = (frozenset(held.split()), *[frozenset({"AC", "AD", "KD"})] * (rules.seats - 1))
    hand = Hand(1, 0, 0, "6H", ("6H",), hands, bout, tuple(range(rules.seats)), frozenset())
    return view(State(rules, 0, status="playing", hand=hand), 0)


def attack(cards):
    return Move("attack", 0, tuple(cards.split()))


def test_moves_that_a_player_would_call_the_same_are_one():
    lead = seen("7C 7D 7H 8C", "lead")
    assert len({gist(lead, attack(cards)) for cards in ("7C", "7D", "7D 7C")}) == 1
    assert len({gist(lead, attack(cards)) for cards in ("7C", "7H", "8C")}) == 3
    defence = seen("8C 9S", "defend", "7C 7S")
    assert len({gist(defence, move) for move in simple.cheapest_covers(defence)}) == 1


def test_a_forced_move_is_no_choice():
    assert has_choice(seen("7C 8C", "lead")) and not has_choice(seen("7C 7D", "lead"))
    assert has_choice(seen("8C", "defend", "7C")) and not has_choice(seen("8C", "defend", "7C 7S"))
    assert not has_choice(seen("9S", "throw_in", "7C", ("8C",)))


def test_only_a_cheap_blow_at_an_opponent_is_a_chance():
    done, take = Move("done", 0), Move("take", 0)
    throw = seen("7S", "throw_in", "7C", ("KC",))
    assert chances_to_hurt([(throw, attack("7S")), (throw, done)]) == [Chance(1, spared=False)]
    assert chances_to_hurt([(throw, done)]) == [Chance(1, spared=True)]
    assert chances_to_hurt([(seen("8C", "defend", "7C"), take)]) == [Chance(1, spared=True)]
    assert not chances_to_hurt(
        [
            (seen("7H KS", "throw_in", "7C", ("KC",)), done),
            (seen("7H", "defend", "7C"), take),
            (throw._replace(rules=TEAMS, bout=throw.bout._replace(defender=2)), done),
        ]
    )


def test_master_makes_most_hard_choices_with_another_seed_and_lower_levels_none(warm):
    hard = [
        (each, history, gist(each, move))
        for deal in range(3)
        for _, each, history in decisions(DUEL, deal)
        if has_choice(each) and (move := scrutiny.masters_hard_choice(each, history, seed=1))
    ]

    def agreed(level):
        return sum(gist(each, choose(level, each, past, 2)) == best for each, past, best in hard)

    assert len(hard) >= 10 and agreed("master") >= 0.7 * len(hard)
    assert agreed("easy") == agreed("standard") == agreed("expert") == 0
