"""Endgames that the solver has proved: making them, and judging a try at one."""
