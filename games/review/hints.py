from uuid import UUID

from accounts import limits
from ai.hints import Hint, hint
from api_schema.problems import Problem
from games.core.store.loaded import LoadedMatch
from games.engine.view import view
from games.play.turns.bots import history, public_seed


def hint_for(*, match: LoadedMatch, player_id: UUID, seat: int) -> Hint:
    """A move for this seat, chosen from what a bot in its place would be given."""
    state = match.state
    if not match.kind.gives_hints:
        raise Problem("hint_not_available")
    if state.ended:
        raise Problem("match_over")
    if state.status != "playing":
        raise Problem("no_hand_in_play")
    if seat not in state.waiting:
        raise Problem("not_your_turn")
    limits.spend("hints", player_id)
    return hint(view(state, seat), history(match, seat), public_seed(match.position.head))
