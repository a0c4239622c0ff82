from games.present.players import Json
from games.proof.verify import Verdict


def verdict(found: Verdict) -> Json:
    shown: Json = found.as_json() | {"signed_here": False}
    if established := shown["established"]:
        shown["signed_here"] = established.pop("signer_checked")
        # A stranger's file may hold half a surrogate pair, which UTF-8 cannot.
        established["match"] = established["match"].encode(errors="replace").decode()
    return shown
