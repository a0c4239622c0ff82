"""The endpoints for signing up, signing in and devices."""
