"""Loading the vector files."""

import json
from pathlib import Path

FOLDER = Path(__file__).parent
RECORDS = FOLDER / "records"
RECORD_NAMES = sorted(path.stem for path in RECORDS.glob("*.json"))


def load_record(name):
    return json.loads((RECORDS / f"{name}.json").read_bytes())


def load_lines(name):
    return [json.loads(line) for line in (FOLDER / f"{name}.jsonl").read_bytes().splitlines()]
