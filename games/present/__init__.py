"""Rooms, views and events as JSON, each beside its shape. REST and the socket share them."""
