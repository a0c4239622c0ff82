"""Finding cheats. It only flags: nothing happens to a player until a moderator decides."""
