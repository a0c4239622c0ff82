"""The only code that appends to a log or loads the state of a match."""
