from games.proof.signing import public_key_of
from games.proof.verify import verify
from tests.review.tampering import durak

NEW_KEY = "a1" * 32


def test_old_records_outlive_their_key(vera, oleg, stranger, resigned, second_hand, settings):
    first_key, old_record = settings.DURAK_SIGNING_KEY, vera.get(f"/matches/{resigned}/record")
    old, new = public_key_of(first_key), public_key_of(NEW_KEY)

    settings.DURAK_SIGNING_KEY = NEW_KEY
    oleg.resign(second_hand)
    assert stranger.get("/keys")["results"] == [
        {"public_key": new, "retired": False},
        {"public_key": old, "retired": True},
    ]
    assert vera.get(f"/matches/{resigned}/record") == old_record
    assert stranger.post("/verify", old_record)["signed_here"]
    assert verify(old_record, key=old).holds
    assert verify(vera.get(f"/matches/{second_hand}/record"), key=new).holds
    assert durak("audit")[0] == 0
    status, lines = durak("audit", "--key", new)
    assert (status, lines[0].partition(":")[0]) == (1, resigned)

    settings.DURAK_SIGNING_KEY = first_key
    assert stranger.get("/keys")["results"] == [
        {"public_key": old, "retired": False},
        {"public_key": new, "retired": True},
    ]
