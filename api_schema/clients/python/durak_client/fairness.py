"""One table's part in the proof: asking for a match, witnessing it, and checking its hands."""

import json
from functools import partial
from typing import Any

from durak_client import history, proof
from durak_client.deals import Kept, settings_of
from durak_client.errors import DurakError, Problem
from durak_client.proof import Proof
from durak_client.rest import RestClient
from durak_client.schema import Event, Match, Room


class Fairness:
    def __init__(self, client: RestClient) -> None:
        self._client, self._deals = client, client.deals
        self._match_id: str | None = None
        self._kept: Kept | None = None
        self._checked = 0

    def ask_for_match(self, room: Room, abandon: str | None) -> Room:
        commitment = room["next_commitment"]
        with self._deals.lock:
            earlier = self._deals.of_commitment(commitment)
            kept = earlier or self._deals.begin(room)
        if kept.get("doubt") == "lapsed":
            self._deals.amend(kept, doubt="unanswered", version=None, seat=room["your_seats"][0])
        ask = partial(self._client.get_ready, room["id"], commitment=commitment, abandon=abandon)
        try:
            room = ask(entropy=kept["entropy"], only_if_first=True)
        except DurakError as error:
            if isinstance(error, Problem) and error.code == "entropy_too_late":
                self._amend_unanswered(kept, doubt="late")
                room = ask()
                self._deals.amend(kept, version=room["version"])
                return room
            if not _is_refusal(error):
                self._amend_unanswered(kept, version=room["version"])
            elif earlier:
                self._amend_unanswered(kept, doubt=kept.get("doubt"), version=kept["version"])
            else:
                self._deals.forget(kept)
            raise
        self._deals.amend(kept, version=room["version"], seat=room["your_seats"][0], doubt=None)
        return room

    def _amend_unanswered(self, kept: Kept, **fields: Any) -> None:
        """A server that has taken the entropy cannot go back on that."""
        with self._deals.lock:
            latest = self._deals.of_commitment(kept["commitment"])
            if latest and latest.get("doubt") == "unanswered":
                self._deals.amend(kept, **fields)

    def see_room(self, room: Room) -> None:
        """Only what the player is shown frees the server from a request: its lapse, or settings
        that bring a new commitment."""
        asking = [seat["seat"] for seat in room["seats"] if seat["ready"]]
        with self._deals.lock:
            for kept in self._deals.awaited(room["id"]):
                if kept["version"] is None or room["version"] < kept["version"]:
                    continue
                if kept["commitment"] == room["next_commitment"]:
                    if kept["seat"] not in asking and kept.get("doubt") != "lapsed":
                        self._deals.amend(kept, doubt="lapsed")
                elif _stands(kept) and kept.get("settings") not in (None, settings_of(room)):
                    self._deals.amend(kept, superseded=True)

    def see_beginning(self, view: Match, follows: str | None) -> None:
        """A match that begins while a request stands is held to it, whatever it names."""
        if not self._traced(view):
            for kept in self._deals.awaited(view["room_id"]):
                if kept["follows"] == follows and _stands(kept):
                    self._deals.amend(kept, match_id=view["id"])
                    return

    def see_match(self, view: Match, events: list[Event]) -> list[Proof]:
        """The proofs of the hands whose secrets are new in this view."""
        if view["id"] != self._match_id:
            self._kept, self._match_id, self._checked = self._find(view), view["id"], 0
            if self._kept:
                self._deals.amend(self._kept, match_id=view["id"])
        hands = range(self._checked + 1, len(view["secrets"]) + 1)
        if kept := self._kept:
            self._witness(kept, view, events)
            # The match may have been heard of before the answer to the request.
            if hands and (latest := self._deals.of_match(view["id"])):
                kept["doubt"], kept["seat"] = latest.get("doubt"), latest["seat"]
        self._checked += len(hands)
        return [proof.check(kept, view, hand) for hand in hands]

    def _traced(self, view: Match) -> Kept | None:
        traced = (
            kept
            for kept in self._deals.awaited(view["room_id"])
            if kept["commitment"] == view["commitment"] or kept["entropy"] in view["entropy"]
        )
        return self._deals.of_match(view["id"]) or next(traced, None)

    def _find(self, view: Match) -> Kept | None:
        """The match that came of a request is held to it, even if it shows no trace of it."""
        if traced := self._traced(view):
            return traced
        for kept in filter(_stands, self._deals.awaited(view["room_id"])):
            later = history.matches_after(self._client, view["room_id"], kept["follows"])
            if later[:1] == [view["id"]]:
                return kept
        return None

    def _witness(self, kept: Kept, view: Match, events: list[Event]) -> None:
        unseen = history.events_between(
            self._client, view["id"], kept["seq"], view["seq"] - len(events)
        )
        before = json.dumps(kept["hands"][-1:])
        proof.witness(kept, unseen + [e for e in events if e["seq"] > kept["seq"]], view)
        if json.dumps(kept["hands"][-1:]) != before:
            self._deals.amend(kept, seq=kept["seq"], hands=kept["hands"])


def _stands(kept: Kept) -> bool:
    return kept.get("doubt") != "lapsed" and not kept.get("superseded")


def _is_refusal(error: DurakError) -> bool:
    return isinstance(error, Problem) and (error.status < 500 or error.code == "maintenance")
