from games.models.matches import LogEntry, Match, Participant, SigningKey
from games.models.nodes import Node, Presence, Pulse
from games.models.rooms import Room, Seat

__all__ = [
    "LogEntry",
    "Match",
    "Node",
    "Participant",
    "Presence",
    "Pulse",
    "Room",
    "Seat",
    "SigningKey",
]
