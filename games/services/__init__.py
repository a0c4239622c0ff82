"""One function for each thing that can happen. Every door goes through these."""
