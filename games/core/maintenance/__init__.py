"""The notice that staff show to every player, and the switch that stops new matches."""
