from games.models.matches import LogEntry, Match, Participant, SigningKey
from games.models.nodes import Node, Presence, Pulse
from games.models.review import Analysis, Share
from games.models.rooms import Room, Seat

__all__ = [
    "Analysis",
    "LogEntry",
    "Match",
    "Node",
    "Participant",
    "Presence",
    "Pulse",
    "Room",
    "Seat",
    "Share",
    "SigningKey",
]
