"""Ratings, derived from rated matches, and their leaderboards."""
