"""The Celery door. Importing this package registers every task."""

from games.tasks import mobile, play, review, sweep

__all__ = ["mobile", "play", "review", "sweep"]
