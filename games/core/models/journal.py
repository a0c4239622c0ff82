from django.db import models


class JournalEntry(models.Model):
    """A fact, written in the transaction that made it true. See `games.core.journal`."""

    type = models.CharField(max_length=32)
    at = models.DateTimeField()
    expires_at = models.DateTimeField(db_index=True)  # or later, if it is still unread
    data = models.JSONField()
    # Given after the commit. The id is taken before it, so ids become visible out of order.
    position = models.BigIntegerField(null=True, unique=True)

    class Meta:
        db_table = "games_journal"


class JournalCursor(models.Model):
    """The position of the last fact that a reader has dealt with."""

    reader = models.CharField(max_length=32, primary_key=True)
    position = models.BigIntegerField(default=0)
