"""Opening a room, its seats and settings, and its end."""
