"""Everything that is held about a player, and their copy of it."""
