"""Push notifications and account upkeep."""
