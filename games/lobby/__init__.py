"""Finding strangers to play: public tables, quick match and ratings."""
