"""Moves, refusals and results in plain English."""

from collections.abc import Sequence

from games.engine.moves import Malformed, Move
from games.engine.rules import Rules
from games.engine.state import Score, State, losers

REFUSALS = {
    "match_over": "the match was already over",
    "hand_in_play": "a hand was still in play",
    "no_hand_in_play": "no hand was in play",
    "not_your_turn": "it was not that seat's turn",
    "move_not_available": "that move was not available then",
    "card_not_held": "that seat did not hold what it played",
    "mixed_ranks": "a lead must be of one rank",
    "transfer_off": "these rules do not allow that transfer",
    "opening_bout": "these rules have no transfer in a hand's first bout",
    "defence_started": "the defence had already started",
    "rank_not_on_table": "that rank was not on the table",
    "not_a_trump": "the card shown was not a trump",
    "already_shown": "that bout had had its one show",
    "over_limit": "that passes the bout's limit",
    "receiver_too_short": "the next seat held too few cards",
    "no_such_target": "the target was not an uncovered attack",
    "does_not_beat": "that card does not beat its target",
}
_SHAPES = {
    "required": "is missing",
    "not_for_this_move": "does not belong in this type of entry",
    "unknown_card": "names a card that does not exist",
    "repeated_card": "names a card twice",
    "one_card_only": "must be a single card",
}
_MOVES = {
    "deal": "a hand is dealt",
    "attack": "{who} attacks with {cards}",
    "beat": "{who} beats {target} with {cards}",
    "transfer": "{who} transfers with {cards}",
    "show": "{who} transfers by showing {cards}",
    "take": "{who} takes",
    "done": "{who} is done",
    "resign": "{who} resigns",
    "abandon": "the match is abandoned ({reason})",
}
_ENDINGS = {"played_out": "", "resigned": " by resigning", "stalemate": " by stalemate"}


def tell_move(move: Move) -> str:
    """Describe a well-formed move."""
    return _MOVES[move.type].format(
        who=f"seat {move.seat}", cards=" ".join(move.cards), target=move.target, reason=move.reason
    )


def tell_malformed(error: Malformed) -> str:
    return f'"{error.field}" {_SHAPES.get(error.code, "is not one that this release knows")}'


def tell_seats(seats: Sequence[int]) -> str:
    return f"{'seat' if len(seats) == 1 else 'seats'} {', '.join(map(str, seats))}"


def tell_score(score: Score, rules: Rules) -> str:
    outcome = "a draw" if score.durak is None else f"seat {score.durak} is the durak"
    team = losers(rules, score.durak) if rules.teams else ()
    return outcome + _ENDINGS[score.ending] + (f", so {tell_seats(team)} lose" if team else "")


def tell_result(state: State) -> str:
    """Describe how an ended match came out."""
    if state.status == "abandoned":
        return "abandoned"
    return f"won by {tell_seats(state.winners)}" if state.winners else "drawn"


def counted(count: int, one: str, many: str = "") -> str:
    return f"{count:,} {one if count == 1 else many or one + 's'}"
