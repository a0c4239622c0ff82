from games.core.models.friendships import Friendship
from games.core.models.journal import JournalCursor, JournalEntry
from games.core.models.matches import LogEntry, Match, Participant, SigningKey
from games.core.models.nodes import Lineage, Liveness, Node, Outage, Presence, Visit
from games.core.models.pushes import Push
from games.core.models.queues import Queue
from games.core.models.review import Analysis, Share
from games.core.models.rooms import Bar, Room, Seat
from games.core.models.tallies import Tally

__all__ = [
    "Analysis",
    "Bar",
    "Friendship",
    "JournalCursor",
    "JournalEntry",
    "Lineage",
    "Liveness",
    "LogEntry",
    "Match",
    "Node",
    "Outage",
    "Participant",
    "Presence",
    "Push",
    "Queue",
    "Room",
    "Seat",
    "Share",
    "SigningKey",
    "Tally",
    "Visit",
]
