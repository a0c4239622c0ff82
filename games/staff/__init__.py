"""The admin: moderation, support, figures and the second factor; export and erasure."""
