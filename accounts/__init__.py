"""Players, tokens and devices. Knows nothing of games."""
