"""`durak play`: an example client that uses nothing but the public API."""
