"""What a seat may do now, so that no client needs the rules."""

from typing import NamedTuple

from games.engine.cards import Card, beats, in_order, rank
from games.engine.checks import receiver_has_room
from games.engine.state import State


class Answer(NamedTuple):
    """The held cards that beat one uncovered attack."""

    target: Card
    cards: tuple[Card, ...]


class Legal(NamedTuple):
    attack: tuple[Card, ...] = ()
    attack_max: int = 0
    beat: tuple[Answer, ...] = ()
    transfer: tuple[Card, ...] = ()
    take: bool = False
    done: bool = False
    resign: bool = False


def legal(state: State, seat: int | None) -> Legal:
    hand = state.hand
    if hand is None or seat is None or state.status != "playing":
        return Legal()
    bout = hand.bout
    if seat != bout.turn:
        return Legal(resign=seat in hand.active)

    held = in_order(hand.held[seat])
    room = bout.limit - len(bout.attacks)
    if bout.phase == "lead":
        return Legal(attack=held, attack_max=room, resign=True)

    ranks = set(map(rank, bout.cards))
    matching = tuple(card for card in held if rank(card) in ranks)
    if bout.phase != "defend":
        return Legal(attack=matching, attack_max=room, done=True, resign=True)

    trump = hand.trump
    answers = [
        Answer(target, cards)
        for target in bout.uncovered
        if (cards := tuple(card for card in held if beats(card, target, trump)))
    ]
    may_transfer = state.rules.transfer and not any(bout.defences) and receiver_has_room(hand)
    transfers = matching if may_transfer else ()
    return Legal(beat=tuple(answers), transfer=transfers, take=True, resign=True)
