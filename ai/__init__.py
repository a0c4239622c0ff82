"""Bots. They see a view and the public history, never the true state. No Django."""
