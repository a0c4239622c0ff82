"""Puzzles, and a first course."""
