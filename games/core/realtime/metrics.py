"""What this process counts for Prometheus."""

from prometheus_client import Counter, Gauge, Histogram

_SECONDS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10)

MOVES = Counter("durak_moves", "Entries committed to logs.", ["by"])
MOVE_SECONDS = Histogram(
    "durak_move_seconds", "From a person's move arriving to its commit.", buckets=_SECONDS
)
BOT_LATE_SECONDS = Histogram(
    "durak_bot_late_seconds", "From a bot's due time to its commit.", ["level"], buckets=_SECONDS
)
SEARCH_MOVES = Counter(
    "durak_search_moves",
    "Expert's and Master's choices, by how hard they thought; `standard` if that chose instead.",
    ["level", "effort"],
)
SOCKETS = Gauge("durak_sockets", "Open sockets that have said hello.")
COLLECTION_SECONDS = Histogram(
    "durak_collection_seconds", "A web node's pauses to collect garbage.", buckets=_SECONDS
)
