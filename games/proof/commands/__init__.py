"""`durak verify` and `durak replay`, which need no server, database or settings."""
