"""One function for each thing that a player or a moderator can do about bad manners."""
