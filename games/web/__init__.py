"""The pages of the browser client, which plays through the public API."""
