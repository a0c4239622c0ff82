"""One seeded hand, played through the rules engine."""

from collections.abc import Callable, Iterator, Sequence
from random import Random

from games.engine.cards import DECKS
from games.engine.late import still_meant
from games.engine.legal import check
from games.engine.match import apply
from games.engine.moves import Move, Refusal
from games.engine.rules import Rules
from games.engine.state import State
from games.engine.view import Seen, View, view, visible

Player = Callable[[View, Sequence[Seen]], Move]


def positions(
    rules: Rules, deal: int | str, player: Player
) -> Iterator[tuple[State, list[list[Seen]]]]:
    """Each state from the deal to the end, with the history so far as each seat saw it.

    Seats that are waited for together all choose from the same position. Their moves then arrive
    in a random order, throws first as in the service, and one that comes too late is dropped.
    """
    random = Random(deal)
    deck = random.sample(DECKS[rules.deck], rules.deck)
    state, moves = State(rules, random.randrange(rules.seats)), [Move("deal")]
    histories: list[list[Seen]] = [[] for _ in range(rules.seats)]
    while moves:
        chosen_in, since = state, list[Seen]()
        for move in moves:
            if since and not _still_stands(move, chosen_in, since, state):
                continue
            state, effects = apply(state, move, lambda _: deck)
            since.append(Seen(move, tuple(effects)))
            for seat, history in enumerate(histories):
                history.append(Seen(move, visible(effects, state, seat) if effects else ()))
            yield state, histories
        moves = [player(view(state, seat), histories[seat]) for seat in state.waiting]
        random.shuffle(moves)
        moves.sort(key=lambda move: move.type == "done")


def _still_stands(move: Move, chosen_in: State, since: list[Seen], state: State) -> bool:
    assert chosen_in.hand and state.hand
    check(state.rules, chosen_in.hand, move)  # one that was never legal is the bot's fault
    if not still_meant(move, state.hand.trump, since):
        return False
    try:
        check(state.rules, state.hand, move)
    except Refusal:
        return False
    return True
