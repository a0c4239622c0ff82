"""Hashes and secrets are as the format defines them."""

import hashlib
from datetime import datetime

from hypothesis import given, settings
from hypothesis import strategies as st

from games.engine.moves import Move
from games.proof.chain import Entry, canonical, next_hash, timestamp
from games.proof.shuffle import commitment_to, hand_secrets

text = st.text(st.characters(), max_size=5)
cards = st.lists(text, max_size=3).map(tuple)
moves = st.builds(Move, text, st.none() | st.integers(), cards, st.none() | text, st.none() | text)


@settings(derandomize=True, database=None, deadline=None)
@given(st.integers(), moves, text, text)
def test_an_entrys_hash_is_that_of_its_canonical_json(seq, move, by, at):
    fields = Entry(seq, move, by, at, hash=None).as_json()
    present = {name: value for name, value in fields.items() if value not in (None, [])}
    expected = hashlib.sha256(f"ab{canonical(present)}".encode()).hexdigest()
    assert next_hash("ab", seq, move, by, at) == expected


def test_each_secret_hashes_to_the_one_before_and_the_first_to_the_commitment():
    seed = "5a" * 32
    secrets = hand_secrets(seed, 200)
    hashed = [hashlib.sha256(bytes.fromhex(secret)).hexdigest() for secret in secrets]
    assert [*hashed, seed] == [commitment_to(seed), *secrets]
    assert hand_secrets(seed, 3) == secrets[:3]


def test_times_are_utc_with_milliseconds():
    moment = datetime.fromisoformat("2026-01-31T11:05:00.250999+02:00")
    assert timestamp(moment) == "2026-01-31T09:05:00.250Z"
