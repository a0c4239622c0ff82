from ai.hints import Hint
from games.models import Analysis
from games.present.players import Json
from games.store.loaded import LoadedMatch


def hint(match: LoadedMatch, found: Hint) -> Json:
    move = _choice(found.move._asdict()) | {"after": match.seq, "seat": found.move.seat}
    return {"move": move, "reason": found.reason}


def analysis(match: LoadedMatch, row: Analysis) -> Json:
    result = row.result or {"decisions": [], "omitted": 0}
    lost = any((hand, durak) == (row.hand, row.seat) for hand, durak, _ in match.state.scorecard)
    throws = [decision["seq"] for decision in result["decisions"] if decision["threw"]]
    return {
        "hand": row.hand,
        "seat": row.seat,
        "ready": row.result is not None,
        "decisions": [
            decision | {name: _choice(decision[name]) for name in ("played", "preferred")}
            for decision in result["decisions"]
        ],
        "omitted": result["omitted"],
        "thrown_at": throws[-1] if lost and throws else None,
    }


def _choice(move: Json) -> Json:
    return {field: move[field] for field in ("type", "cards", "target")}
