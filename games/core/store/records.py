"""The signed record of an ended match."""

from games.core.models import Match
from games.core.store import read
from games.core.store.loaded import LoadedMatch
from games.proof.record import build_record, result_of
from games.proof.shapes import NamelessRecordJson
from games.proof.signing import Signature


def record_of(match: LoadedMatch) -> NamelessRecordJson:
    row = Match.objects.values_list("header", "public_key", "signature").get(pk=match.id)
    header, public_key, signature = row
    return build_record(
        header_text=header,
        secrets=match.position.revealed_secrets,
        log=read.entries(match.id, after=0, upto=match.seq),
        result=result_of(match.state),
        signature=Signature(public_key, signature),
    )
