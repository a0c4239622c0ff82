"""How the game is doing, from one row for each day that names nobody."""
