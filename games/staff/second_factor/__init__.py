"""One-time codes for staff, from an authenticator app."""
