"""Writing the record of an ended match."""

import json
from collections.abc import Iterable

from games.engine.state import State
from games.proof.chain import Entry
from games.proof.shapes import NamelessRecordJson, ResultJson
from games.proof.signing import Signature


def result_of(state: State) -> ResultJson:
    return {
        "status": state.status,
        "scorecard": [
            {"hand": hand, "durak": durak, "ending": ending}
            for hand, durak, ending in state.scorecard
        ],
        "winners": state.winners,
    }


def build_record(
    *,
    header_text: str,
    secrets: Iterable[str],
    log: Iterable[Entry],
    result: ResultJson,
    signature: Signature,
) -> NamelessRecordJson:
    header = json.loads(header_text)
    return {
        "format": header["format"],
        "match": header["match"],
        "rules": header["rules"],
        "bots": header["bots"],
        "commitment": header["commitment"],
        "entropy": header["entropy"],
        "secrets": list(secrets),
        "log": [entry.as_json() for entry in log],
        "result": result,
        "signature": {"public_key": signature.public_key, "value": signature.value},
    }
