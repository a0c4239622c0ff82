"""Points, standings and trophies, of seasons and of tournaments alike."""
