"""What happens after a commit: the channel layers, batching and the Celery app."""
