"""Bots against bots, to measure them: `durak arena`."""
