"""Ratings, derived from rated matches; profiles and leaderboards."""
