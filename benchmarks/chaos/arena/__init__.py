"""A gated arena on a cluster whose parts are killed, and then the checks of what it left."""

from benchmarks.chaos.arena.checks import judge
from benchmarks.chaos.arena.playing import Terms, play

__all__ = ["Terms", "judge", "play"]
