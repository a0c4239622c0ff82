"""The player's own socket: all that a home screen shows, with no polling."""
