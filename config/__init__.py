"""Settings, process wiring and the `durak` command."""
