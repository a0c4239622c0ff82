from uuid import UUID, uuid4

import pytest
from django.utils import timezone

from api_schema.problems import Problem
from games.play import presence
from games.play.sockets.socket import token_in


@pytest.mark.postgresql
@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize("socket", ["seat", "watcher", "inbox"])
def test_a_hello_that_a_sign_out_overtakes_is_unauthenticated(vera, socket):
    room_id, now = UUID(vera.open_room()["id"]), timezone.now()
    admit, where = {
        "seat": (presence.arrive, {"room_id": room_id}),
        "watcher": (presence.look_in, {"watched": room_id}),
        "inbox": (presence.look_in, {}),
    }[socket]
    token = token_in({"token": vera.token}, now)
    vera.delete("/tokens/current")
    with pytest.raises(Problem, match="unauthenticated"):
        admit(socket_id=uuid4(), node_id=uuid4(), token=token, now=now, **where)
