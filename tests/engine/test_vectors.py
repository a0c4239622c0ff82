"""The engine agrees with a separate implementation."""

from functools import cache

import pytest

from games.engine.cards import in_order
from games.engine.legal import legal
from games.engine.match import apply
from games.engine.moves import Move, Refusal, check_shape
from games.engine.state import finishing_order
from games.engine.view import view
from games.proof.chain import Entry, Header, canonical, first_hash, follows
from games.proof.record import result_of
from games.proof.replay import decks, opening_state, replay
from tests.vectors import RECORD_NAMES, load_lines, load_record


@cache
def replayed(name):
    record = load_record(name)
    header = Header.from_text(canonical(record))
    deck_of_hand = decks(header, record["secrets"])
    entries = map(Entry.from_json, record["log"])
    steps = list(replay(opening_state(header, record["secrets"][0]), entries, deck_of_hand))
    return header, steps, deck_of_hand


def place(vector):
    return f"{vector['record']}@{vector['after']}"


def test_all_the_records_are_found():
    assert len(RECORD_NAMES) == 33


@pytest.mark.parametrize("name", RECORD_NAMES)
def test_a_record_replays_to_its_result_and_hashes(name):
    header, steps, _ = replayed(name)
    assert result_of(steps[-1].state) == load_record(name)["result"]
    previous = first_hash(header.text())
    for step in steps:
        assert follows(previous, step.entry)
        previous = step.entry.hash


def state_at(vector):
    return replayed(vector["record"])[1][vector["after"] - 1].state


def table_at(vector):
    state = state_at(vector)
    hand, bout = state.hand, state.hand.bout
    return {
        "record": vector["record"],
        "after": vector["after"],
        "status": state.status,
        "phase": bout.phase,
        "turn": bout.turn,
        "attacker": bout.attacker,
        "defender": bout.defender,
        "limit": bout.limit,
        "table": [
            {"attack": attack, "defence": defence}
            for attack, defence in zip(bout.attacks, bout.defences, strict=True)
        ],
        "talon": list(hand.talon),
        "trump_card": hand.trump_card,
        "cards": [list(in_order(cards)) for cards in hand.held],
        "known": [list(cards) for cards in view(state, None).known],
    }


def offer_to(seat, state):
    offer = legal(state, seat)
    return {
        "attack": list(offer.attack),
        "attack_max": offer.attack_max,
        "beat": [{"target": target, "cards": list(cards)} for target, cards in offer.beat],
        "transfer": list(offer.transfer),
        "take": offer.take,
        "done": offer.done,
        **({"show": list(offer.show)} if state.rules.show_trump else {}),
    }


@pytest.mark.parametrize("vector", load_lines("positions"), ids=place)
def test_position(vector):
    state = state_at(vector)
    assert vector == {**table_at(vector), "legal": offer_to(state.turn, state)}


@pytest.mark.parametrize("vector", load_lines("house-positions"), ids=place)
def test_position_under_house_rules(vector):
    state = state_at(vector)
    assert vector == {
        **table_at(vector),
        "waiting": list(state.waiting),
        "spot": state.hand.bout.spot,
        "finish": finishing_order(state),
        "penalties": state.penalties,
        "legal": [offer_to(seat, state) for seat in range(state.rules.seats)],
    }


@pytest.mark.parametrize("vector", load_lines("refusals") + load_lines("house-refusals"), ids=place)
def test_refusal(vector):
    _, steps, deck_of_hand = replayed(vector["record"])
    move = Move(**{**vector["move"], "cards": tuple(vector["move"].get("cards", ()))})
    check_shape(move)
    with pytest.raises(Refusal) as caught:
        apply(steps[vector["after"] - 1].state, move, deck_of_hand)
    assert caught.value.code == vector["code"]
