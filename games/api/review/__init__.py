"""Looking at a match: replays, share links, verification, hints and analysis."""
