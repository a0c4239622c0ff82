"""A watcher's `Follower`. The API gives watchers no history, so it has only what it hears."""

from typing import Any

from durak_client.follower import Follower
from durak_client.rest import RestClient
from durak_client.schema import Room, ServerFrame


class Watcher(Follower):
    def __init__(self, client: RestClient, room: Room, invite: str | None) -> None:
        super().__init__(client, room)
        self._invite = invite

    def hello(self) -> dict[str, Any]:
        return {**super().hello(), "watch": True, "invite": self._invite}

    def hear(self, frame: ServerFrame) -> None:
        if frame["room"]:
            self.see_room(frame["room"])
        if frame["match"] and frame["match"] != self.match:
            with self._lock:
                self.match = frame["match"]
                self._tell(events=list(frame["events"]))
        if frame["reaction"]:
            self._tell(reactions=[frame["reaction"]])

    def hear_last(self, why: str) -> None:
        """A room that has gone is no longer a watcher's to read."""
