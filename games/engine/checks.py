"""Why a move in a bout is refused. The order of the checks is part of the public contract."""

from games.engine.cards import beats, rank
from games.engine.moves import Move, Refusal, SeatMove
from games.engine.rules import Rules
from games.engine.state import Bout, Hand, Phase, left_of

PHASE_MOVES: dict[Phase, tuple[SeatMove, ...]] = {
    "lead": ("attack",),
    "defend": ("beat", "transfer", "take"),
    "throw_in": ("attack", "done"),
    "pick_up": ("attack", "done"),
}


def check(rules: Rules, hand: Hand, move: Move) -> None:
    """Raise the first `Refusal` that applies."""
    kind, seat, cards, _, _ = move
    bout = hand.bout
    if seat is None or seat != bout.turn:
        raise Refusal("not_your_turn")
    if kind not in PHASE_MOVES[bout.phase]:
        raise Refusal("move_not_available")
    if not hand.held[seat].issuperset(cards):
        raise Refusal("card_not_held")
    if kind == "attack":
        _check_attack(bout, move)
    elif kind == "beat":
        _check_beat(hand, move)
    elif kind == "transfer":
        _check_transfer(rules, hand, move)


def receiver_has_room(hand: Hand) -> bool:
    """Whether the seat after the defender could face the attack with one more card in it."""
    receiver = left_of(hand.active, hand.bout.defender)
    return len(hand.held[receiver]) > len(hand.bout.attacks)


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


def _check_transfer(rules: Rules, hand: Hand, move: Move) -> None:
    if not rules.transfer:
        raise Refusal("transfer_off")
    if any(hand.bout.defences):
        raise Refusal("defence_started")
    if rank(move.cards[0]) != rank(hand.bout.attacks[0]):
        raise Refusal("rank_not_on_table")
    if not receiver_has_room(hand):
        raise Refusal("receiver_too_short")
