"""Making signed records without a server, honest or forged."""

import uuid
from datetime import UTC, datetime, timedelta

from games.engine.match import apply
from games.engine.rules import MOST_HANDS
from games.proof import chain
from games.proof.record import build_record, result_of
from games.proof.replay import decks, opening_state
from games.proof.shuffle import commitment_to, hand_secrets
from games.proof.signing import sign
from tests.random_play import random_move

SIGNING_KEY = "07" * 32
START = datetime(2026, 1, 31, 9, tzinfo=UTC)


def signed_record(rules, rng, choose=random_move):
    """The record of a match played to its end by `choose(state, rng)`."""
    seed = rng.randbytes(32).hex()
    header = chain.Header(
        match=str(uuid.UUID(bytes=rng.randbytes(16), version=4)),
        rules=rules,
        bots=(None,) * rules.seats,
        commitment=commitment_to(seed),
        entropy=tuple(rng.randbytes(8).hex() for _ in range(rules.seats)),
    )
    secrets = hand_secrets(seed, MOST_HANDS)
    state, head, log = opening_state(header, secrets[0]), chain.first_hash(header.text()), []
    while not state.ended:
        seq, move = len(log) + 1, choose(state, rng)
        state, _ = apply(state, move, decks(header, secrets))
        at = chain.timestamp(START + timedelta(seconds=seq))
        head = chain.next_hash(head, seq, move, "player", at)
        log.append(chain.Entry(seq, move, "player", at, head))
    return build_record(
        header_text=header.text(),
        secrets=secrets[: state.hand.number],
        log=log,
        result=result_of(state),
        signature=sign(SIGNING_KEY, head),
    )


def resealed(record):
    """Renumber, rehash and sign an edited record in place, as a dishonest operator could."""
    hashed = ("format", "match", "rules", "bots", "commitment", "entropy")
    head = chain.first_hash(chain.canonical({name: record[name] for name in hashed}))
    for seq, fields in enumerate(record["log"], 1):
        entry = chain.Entry.from_json(fields)
        head = chain.next_hash(head, seq, entry.move, entry.by, entry.at)
        fields.update(seq=seq, hash=head)
    record["signature"] = sign(SIGNING_KEY, head)._asdict()
    return record
