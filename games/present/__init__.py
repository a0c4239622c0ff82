"""Rooms, views and events as plain JSON, shared by REST and the socket."""
