"""Finding strangers to play: public tables, quick match, ratings, tournaments and seasons."""
