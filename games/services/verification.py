from games.proof.faults import Fault
from games.proof.parse import load, read_record
from games.proof.verify import Verdict, verify_parts
from games.store.keys import public_keys


def verify_file(data: bytes, *, head: str | None) -> Verdict:
    """Another server's record may hold too, but only this one's has its signer checked."""
    try:
        record = read_record(load(data))
    except Fault as fault:
        return Verdict.of(fault)
    signer = record.signature.public_key
    return verify_parts(record, key=signer if signer in public_keys() else None, head=head)
