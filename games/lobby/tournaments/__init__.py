"""Arenas: a queue that runs for a set time, and pairs whoever is free by the standings."""
