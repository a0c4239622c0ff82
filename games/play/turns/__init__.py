"""What the server does when a match's time comes: a bot's move, a timeout or a deal."""
