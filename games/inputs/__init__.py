"""Reading what clients send, for REST and the socket alike."""
