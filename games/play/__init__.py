"""Rooms, the matches played in them, bots' turns and clocks, and the sockets."""
