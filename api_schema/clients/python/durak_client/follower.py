"""Turning a room's frames, over any number of connections, into one unbroken story."""

import threading
from contextlib import suppress
from typing import Any

from durak_client import history
from durak_client.errors import DurakError
from durak_client.fairness import Fairness
from durak_client.link import Status
from durak_client.rest import RestClient
from durak_client.schema import Event, Match, Room, ServerFrame
from durak_client.updates import Update, Updates


class Follower:
    def __init__(self, client: RestClient, room: Room) -> None:
        self.room = room
        self.match: Match | None = None
        self.updates = Updates()
        self.fairness = Fairness(client)
        self._client = client
        self._status: Status = "connecting"
        self._begun_before = room["match_id"]  # whose past is not told
        self._lock = threading.RLock()

    def hello(self) -> dict[str, Any]:
        return {"match_id": self.match["id"], "after": self.match["seq"]} if self.match else {}

    def hear(self, frame: ServerFrame) -> None:
        view, events = frame["match"], frame["events"]
        if view and frame["type"] == "snapshot" and view["id"] != self._match_id:
            if frame["room"]:  # whose settings may explain a missed match's commitment
                self.fairness.see_room(frame["room"])
            self._catch_up(stop_at=view["id"])
            events = history.events_between(self._client, view["id"], 0, view["seq"])
        elif view and events and events[0]["seq"] == 1:
            self.fairness.see_beginning(view, follows=self._match_id)
        if frame["room"]:
            self.see_room(frame["room"])
        # The answer to a move may be about a match that has been left behind.
        if view and (events or view["id"] == self._match_id):
            self._see_match(view, events)
        if frame["reaction"]:
            self._tell(reactions=[frame["reaction"]])

    def hear_last(self, why: str) -> None:
        if why == "room_gone":  # which can still be read
            with suppress(DurakError):
                room = self._client.get_room(self.room["id"])
                self.fairness.see_room(room)
                self._catch_up(stop_at=None)
                self.see_room(room)

    def notice(self, status: Status) -> None:
        with self._lock:
            self._status = status
            self._tell()

    def see_room(self, room: Room) -> None:
        self.fairness.see_room(room)
        with self._lock:
            if room["version"] >= self.room["version"] and room != self.room:
                self.room = room
                self._tell()

    @property
    def _match_id(self) -> str | None:
        return self.match["id"] if self.match else self._begun_before

    def _catch_up(self, stop_at: str | None) -> None:
        """Tell the rest of the current match, and the whole of any that came and went unseen."""
        later = history.matches_after(self._client, self.room["id"], self._match_id)
        if self.match:
            self._fetch(self.match["id"], after=self.match["seq"])
        for match_id in later:
            if match_id == stop_at:
                return
            self._fetch(match_id, after=0)

    def _fetch(self, match_id: str, after: int) -> None:
        view = self._client.get_match(match_id)
        self._see_match(view, history.events_between(self._client, match_id, after, view["seq"]))

    def _see_match(self, view: Match, events: list[Event]) -> None:
        if view != self.match:
            proofs = self.fairness.see_match(view, events)
            with self._lock:
                self.match = view
                self._tell(events=list(events), proofs=proofs)

    def _tell(self, **news: Any) -> None:
        with self._lock:
            self.updates.put(Update(self._status, self.room, self.match, **news))
