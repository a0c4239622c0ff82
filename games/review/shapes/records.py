from collections.abc import Sequence
from typing import Annotated, TypedDict

from games.proof.record import result_of
from games.proof.shapes import ResultJson
from games.proof.verify import Established, Verdict


class EstablishedJson(TypedDict):
    match: str
    commitment: str
    entropy: Sequence[str]
    entries: int
    head: str
    result: ResultJson
    signer: Annotated[str, "The public key that signed the record."]


class VerdictJson(TypedDict):
    valid: Annotated[bool, "Anybody can make a valid record: see `signed_here`."]
    signed_here: Annotated[bool, "It is valid, and signed by a key listed at `/keys`."]
    status: Annotated[int, "0 it holds; 1 it is false; 2 it cannot be read."]
    code: Annotated[str | None, "The first fault, as `durak verify` names it."]
    seq: Annotated[int | None, "The entry at fault, if it is an entry."]
    message: Annotated[str, "One line, in English."]
    established: EstablishedJson | None


def verdict(found: Verdict) -> VerdictJson:
    established = found.established
    return {
        "valid": found.holds,
        "signed_here": established is not None and established.signer_checked,
        "status": found.status,
        "code": found.code,
        "seq": found.seq,
        "message": found.message,
        "established": _established(established) if established else None,
    }


def _established(found: Established) -> EstablishedJson:
    return {
        # A stranger's file may hold half a surrogate pair, which UTF-8 cannot.
        "match": found.header.match.encode(errors="replace").decode(),
        "commitment": found.header.commitment,
        "entropy": found.header.entropy,
        "entries": found.entries,
        "head": found.head,
        "result": result_of(found.state),
        "signer": found.signer,
    }
