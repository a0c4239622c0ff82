"""`Socket` itself fails on any event that is missing, repeated or out of order."""

from tests.support.api import play_out, start_match
from tests.support.lean import LeanInstallation
from tests.support.sockets import Socket


def test_a_lossy_channel_layer_costs_no_event_and_no_order(tmp_path):
    with LeanInstallation(
        tmp_path, DJANGO_SETTINGS_MODULE="tests.play.sockets.lossy_settings"
    ) as installation:
        node = installation.serve()
        vera, oleg = node.guest(), node.guest()
        room = start_match(vera, oleg)
        with Socket(node, room["id"]) as socket:
            socket.hello(vera.token, match_id=room["match_id"], after=0)
            matches = [room["match_id"]]
            play_out(matches[0], vera, oleg)
            for _ in range(3):
                vera.ready(room, abandon=matches[-1])
                matches.append(oleg.ready(room, abandon=matches[-1])["match_id"])
            last = vera.resign(matches[-1])

            def is_last(frame):
                if frame["type"] == "update":
                    assert frame["match"]["id"] == socket.room["match_id"]
                return frame["match"] == last

            socket.until(is_last)

        logs = [vera.get(f"/matches/{match_id}/events")["results"] for match_id in matches]
        assert socket.events == [event for log in logs for event in log]
