"""What a seat may do now, so that no client needs the rules, and why a move is refused."""

from typing import NamedTuple

from games.engine.bout import may_throw
from games.engine.cards import Card, beats, in_order, rank, suit
from games.engine.moves import Move, MoveType, Refusal, SeatMove
from games.engine.rules import Rules
from games.engine.seating import next_target
from games.engine.state import Bout, Hand, Phase, State

PHASE_MOVES: dict[Phase, tuple[SeatMove, ...]] = {
    "lead": ("attack",),
    "defend": ("beat", "transfer", "show", "take"),
    "throw_in": ("attack", "done"),
    "pick_up": ("attack", "done"),
}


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
    show: tuple[Card, ...] = ()


def legal(state: State, seat: int | None) -> Legal:
    hand = state.hand
    if hand is None or seat is None or state.status != "playing":
        return Legal()
    rules, bout = state.rules, hand.bout
    waited_for = seat == bout.turn or seat in bout.together
    if not (waited_for or may_throw(rules, hand, seat)):
        return Legal(resign=seat in hand.active)

    held = in_order(hand.held[seat])
    room = bout.limit - len(bout.attacks)
    if bout.phase == "lead":
        return Legal(attack=held, attack_max=room, resign=True)

    ranks = set(map(rank, bout.cards))
    matching = tuple(card for card in held if rank(card) in ranks)
    if seat != bout.defender:
        return Legal(attack=matching, attack_max=room, done=waited_for, resign=True)

    trump = hand.trump
    answers = [
        Answer(target, cards)
        for target in bout.uncovered
        if (cards := tuple(card for card in held if beats(card, target, trump)))
    ]
    passing_on = matching if rules.transfer else ()
    return Legal(
        beat=tuple(answers),
        transfer=tuple(c for c in passing_on if not transfer_fault(rules, hand, "transfer", c)),
        show=tuple(c for c in passing_on if not transfer_fault(rules, hand, "show", c)),
        take=True,
        resign=True,
    )


def has_no_choice_left(state: State, seat: int) -> bool:
    """Nothing that this seat can do will change the hand: it has no cards, or can only lose."""
    hand = state.hand
    if hand is None or hand.talon or state.status != "playing":
        return False
    if not hand.held[seat]:
        return True
    others_are_done = not any(hand.held[other] for other in hand.active if other != seat)
    can = legal(state, seat)
    return others_are_done and can.take and len(can.beat) < len(hand.bout.uncovered)


def check(rules: Rules, hand: Hand, move: Move) -> None:
    """Raise the first `Refusal` that applies. Their order is part of the public contract."""
    kind, seat, cards, _, _ = move
    bout = hand.bout
    waited_for = seat == bout.turn or seat in bout.together
    if seat is None or not (waited_for or may_throw(rules, hand, seat)):
        raise Refusal("not_your_turn")
    if kind not in (PHASE_MOVES[bout.phase] if waited_for else ("attack",)):
        raise Refusal("move_not_available")
    if not hand.held[seat].issuperset(cards):
        raise Refusal("card_not_held")
    if kind == "attack":
        _check_attack(bout, move)
    elif kind == "beat":
        _check_beat(hand, move)
    elif kind in ("transfer", "show") and (code := transfer_fault(rules, hand, kind, cards[0])):
        raise Refusal(code)


def transfer_fault(rules: Rules, hand: Hand, kind: MoveType, card: Card) -> str | None:
    """Why the defender cannot `transfer` or `show` a card that they hold."""
    bout, showing = hand.bout, kind == "show"
    if not (rules.show_trump if showing else rules.transfer):
        return "transfer_off"
    if not (rules.opening_transfer or hand.bouts_played):
        return "opening_bout"
    if any(bout.defences):
        return "defence_started"
    if rank(card) != rank(bout.attacks[0]):
        return "rank_not_on_table"
    if showing and suit(card) != hand.trump:
        return "not_a_trump"
    if showing and bout.show_used:
        return "already_shown"
    receiver, _ = next_target(rules, hand.active, bout.spot)
    if len(hand.held[receiver]) < len(bout.attacks) + (0 if showing else 1):
        return "receiver_too_short"
    return None


def _check_attack(bout: Bout, move: Move) -> None:
    ranks = set(map(rank, move.cards))
    if bout.phase == "lead":
        if len(ranks) > 1:
            raise Refusal("mixed_ranks")
    elif not ranks.issubset(map(rank, bout.cards)):
        raise Refusal("rank_not_on_table")
    if len(bout.attacks) + len(move.cards) > bout.limit:
        raise Refusal("over_limit")


def _check_beat(hand: Hand, move: Move) -> None:
    if move.target is None or move.target not in hand.bout.uncovered:
        raise Refusal("no_such_target")
    if not beats(move.cards[0], move.target, hand.trump):
        raise Refusal("does_not_beat")
