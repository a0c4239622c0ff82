"""Fetching what a socket does not repeat."""

from itertools import takewhile

from durak_client.rest import RestClient
from durak_client.schema import Event


def events_between(client: RestClient, match_id: str, after: int, upto: int) -> list[Event]:
    if after >= upto:
        return []
    events = client.pages(client.list_events, match_id, after=after)
    return list(takewhile(lambda event: event["seq"] <= upto, events))


def matches_after(client: RestClient, room_id: str, match_id: str | None) -> list[str]:
    """The player's later matches in that room, oldest first."""
    ids = (match["id"] for match in client.pages(client.list_matches, room=room_id))
    return list(takewhile(lambda id_: id_ != match_id, ids))[::-1]
