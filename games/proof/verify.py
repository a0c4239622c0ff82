"""Checking a record: the deal, the chain, the rules, the result and the signature.

`verify_bytes`, `verify` and `verify_parts` take a record in three forms and return a `Verdict`
whatever is wrong with it. `checked_steps` is the part that also suits a match still in play.
"""

import re
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import Any, NamedTuple

from games.engine.match import apply
from games.engine.moves import Malformed, Refusal, check_shape
from games.engine.rules import MOST_HANDS
from games.engine.state import State
from games.proof.chain import Entry, Header, canonical, first_hash, follows
from games.proof.faults import HOLDS, Fault, quoted
from games.proof.parse import Record, check_hex, load, read_header, read_record
from games.proof.record import result_of
from games.proof.replay import Step, decks, opening_state
from games.proof.shuffle import earlier
from games.proof.signing import Signature, signs
from games.proof.wording import REFUSALS, counted, tell_malformed, tell_move, tell_result

Keys = str | Collection[str] | None  # the signer required, or any of several; None for anyone

_TIME_PATTERN = r"\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d\.\d{3}Z"
_check_shape = lru_cache(maxsize=8192)(check_shape)  # the same few moves fill every log


class Established(NamedTuple):
    """What a record that holds has shown."""

    header: Header
    state: State
    entries: int
    head: str
    signer: str
    signer_checked: bool

    def as_json(self) -> dict[str, Any]:
        return {
            "match": self.header.match,
            "commitment": self.header.commitment,
            "entropy": list(self.header.entropy),
            "entries": self.entries,
            "head": self.head,
            "result": result_of(self.state),
            "signer": self.signer,
            "signer_checked": self.signer_checked,
        }


class Verdict(NamedTuple):
    status: int  # the exit status: 0 it holds, 1 it is false, 2 it cannot be read
    message: str
    code: str | None = None
    seq: int | None = None
    established: Established | None = None

    @property
    def holds(self) -> bool:
        return self.status == HOLDS

    @classmethod
    def of(cls, fault: Fault) -> "Verdict":
        return cls(fault.status, fault.message, fault.code, fault.seq)

    def as_json(self) -> dict[str, Any]:
        established = self.established and self.established.as_json()
        return {"valid": self.holds, **self._asdict(), "established": established}


def verify_bytes(data: bytes, *, key: Keys = None, head: str | None = None) -> Verdict:
    try:
        return verify(load(data), key=key, head=head)
    except Fault as fault:
        return Verdict.of(fault)


def verify(record: object, *, key: Keys = None, head: str | None = None) -> Verdict:
    """Check any decoded JSON value. `head` is a hash that one of its entries must have."""
    try:
        return verify_parts(read_record(record), key=key, head=head)
    except Fault as fault:
        return Verdict.of(fault)


def verify_parts(record: Record, *, key: Keys = None, head: str | None = None) -> Verdict:
    """Check a record that is already typed. Its log is read once, so it may be a stream."""
    try:
        found = _establish(record, [key] if isinstance(key, str) else key, head)
    except Fault as fault:
        return Verdict.of(fault)
    size = f"{counted(len(record.secrets), 'hand')}, {counted(found.entries, 'entry', 'entries')}"
    signer = f"signed by {found.signer}" + ("" if found.signer_checked else " (signer unchecked)")
    return Verdict(HOLDS, f"{size}, {tell_result(found.state)}; {signer}", established=found)


def checked_steps(header_text: str, secrets: Sequence[str], log: Iterable[Entry]) -> Iterator[Step]:
    """Yield each entry that follows the chain and the rules; raise `Fault` at one that does not.

    The match need not have ended, and `secrets` may run past the hands dealt.
    """
    header = read_header(header_text)
    _check_deal(header, secrets)
    state, deck_of_hand = opening_state(header, secrets[0]), decks(header, secrets)
    previous = first_hash(header_text)
    for seq, entry in enumerate(log, 1):
        if entry.seq != seq or not follows(previous, entry):
            raise _broken_link(entry, seq)
        move = entry.move
        if seq == 1 and move.type != "deal":
            raise Fault("no_deal", "a log must begin with a deal", seq)
        if move.type == "deal" and not state.ended and len(state.scorecard) == len(secrets):
            raise Fault("missing_secret", f"hand {len(secrets) + 1} has no secret", seq)
        try:
            _check_shape(move)
            if move.seat is not None and not 0 <= move.seat < header.rules.seats:
                raise Fault("malformed_move", f"there is no seat {quoted(move.seat)}", seq)
            state, effects = apply(state, move, deck_of_hand)
        except Malformed as error:
            raise Fault("malformed_move", tell_malformed(error), seq) from None
        except Refusal as refusal:
            message = f"{tell_move(move)}, but {REFUSALS[refusal.code]} ({refusal.code})"
            raise Fault("illegal_move", message, seq) from None
        previous = entry.hash
        yield Step(entry, state, effects)


def _establish(record: Record, keys: Collection[str] | None, head: str | None) -> Established:
    step, head_seen = None, head is None
    for step in checked_steps(record.header_text, record.secrets, record.log):
        head_seen = head_seen or step.entry.hash == head
    if step is None or step.state.hand is None:
        raise Fault("no_deal", "the log is empty")
    last, state, _ = step
    if not state.ended:
        raise Fault("not_ended", f"the log stops after entry {last.seq}, before the match ends")
    if len(record.secrets) > step.state.hand.number:
        raise Fault("surplus_secret", "there are more secrets than hands dealt")
    _check_result(record.result, state)
    check_signature(record.signature, last.hash, keys)
    if not head_seen:
        raise Fault("head_not_found", f"no entry has the hash {quoted(head)}")
    header, signer = Header.from_text(record.header_text), record.signature.public_key
    return Established(header, state, last.seq, last.hash, signer, keys is not None)


def _check_deal(header: Header, secrets: Sequence[str]) -> None:
    if not secrets:
        raise Fault("missing_secret", "hand 1 has no secret")
    if len(secrets) > MOST_HANDS:
        raise Fault("surplus_secret", "there are more secrets than a match can have hands")
    for number, (known, secret) in enumerate(pairwise([header.commitment, *secrets]), 1):
        check_hex(secret, 64, f"the secret of hand {number}")
        if earlier(secret) != known:
            raise Fault("wrong_secret", f"the secret of hand {number} is not the one committed to")
    for seat, level in enumerate(header.bots):
        if level is not None and header.entropy[seat]:
            raise Fault("bot_entropy", f"seat {seat} is a bot, yet it gave entropy")


def _broken_link(entry: Entry, seq: int) -> Fault:
    if entry.seq != seq:
        message = f"missing or out of order: the entry in its place is numbered {quoted(entry.seq)}"
        return Fault("out_of_sequence", message, seq)
    if not re.fullmatch(_TIME_PATTERN, entry.at):  # some JSON tools rewrite dates
        message = f"the hash does not match, and the time was rewritten as {quoted(entry.at)}"
        return Fault("broken_chain", message, seq)
    suspect = "this entry or the header" if seq == 1 else "this entry"
    return Fault("broken_chain", f"the hash does not match, so {suspect} was changed", seq)


def _check_result(claimed: Mapping[str, Any], state: State) -> None:
    for name, value in result_of(state).items():
        if canonical(claimed.get(name)) != canonical(value):
            message = f'the result\'s "{name}" disagrees with the log, where the match is '
            raise Fault("wrong_result", message + tell_result(state))


def check_signature(signature: Signature, head: str, keys: Collection[str] | None) -> None:
    if not signs(signature, head):
        raise Fault("bad_signature", "the signature is not of this log by the key it names")
    if keys is not None and signature.public_key not in keys:
        raise Fault("wrong_signer", f"signed by {signature.public_key}, not by a required key")
