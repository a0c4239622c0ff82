"""A node's sockets, and keeping each at the newest position of its room."""
