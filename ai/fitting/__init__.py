"""Fits Master's policy and network by self-play: `python -m ai.fitting`."""
