"""A match in play: reading a move, committing it, and showing what came of it."""
