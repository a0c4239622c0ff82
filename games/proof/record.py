"""Writing the record of an ended match."""

import json
from collections.abc import Iterable
from typing import Any

from games.engine.state import State
from games.proof.chain import Entry
from games.proof.signing import Signature


def result_of(state: State) -> dict[str, Any]:
    return {
        "status": state.status,
        "scorecard": [score._asdict() for score in state.scorecard],
        "winners": state.winners,
    }


def build_record(
    *,
    header_text: str,
    secrets: Iterable[str],
    log: Iterable[Entry],
    result: dict[str, Any],
    signature: Signature,
) -> dict[str, Any]:
    header = json.loads(header_text)
    return {
        **{name: header[name] for name in ("format", "match", "rules", "bots")},
        **{name: header[name] for name in ("commitment", "entropy")},
        "secrets": list(secrets),
        "log": [entry.as_json() for entry in log],
        "result": result,
        "signature": signature._asdict(),
    }
