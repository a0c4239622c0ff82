from uuid import uuid4

from django.db import models

from accounts.models import Player
from games.core.models import Room

MOST_NOTE_LENGTH = 1000


class Meeting(models.Model):
    """`player` sat down where `other` was sitting. A seat forgets whoever leaves it."""

    room = models.ForeignKey(Room, models.CASCADE, related_name="+", db_index=False)
    player = models.ForeignKey(Player, models.CASCADE, related_name="+")
    other = models.ForeignKey(Player, models.CASCADE, related_name="+")

    class Meta:
        default_permissions = ()
        constraints = [models.UniqueConstraint("room", "player", "other", name="one_meeting")]


class Report(models.Model):
    class Reason(models.TextChoices):
        NAME = "name", "Offensive name"
        STALLING = "stalling"
        CHEATING = "cheating"
        OTHER = "other"

    class Status(models.TextChoices):
        OPEN = "open"
        RESOLVED = "resolved"
        DISMISSED = "dismissed"

    id = models.UUIDField(primary_key=True, default=uuid4, editable=False)
    reporter = models.ForeignKey(Player, models.SET_NULL, null=True, related_name="+")
    player = models.ForeignKey(Player, models.SET_NULL, null=True, related_name="reports")
    room = models.ForeignKey(Room, models.PROTECT, null=True, related_name="reports")
    name = models.CharField(max_length=32)  # the player's, when first reported
    reason = models.CharField(max_length=16, choices=Reason)
    note = models.TextField(default="")
    times = models.PositiveIntegerField(default=1)
    created_at = models.DateTimeField(db_index=True)
    status = models.CharField(max_length=16, choices=Status, default=Status.OPEN)
    closed_by = models.ForeignKey("Action", models.PROTECT, null=True, related_name="+")

    class Meta:
        default_permissions = ("view",)
        constraints = [
            models.UniqueConstraint(
                fields=["reporter", "player", "room", "reason"],
                condition=models.Q(status="open"),
                name="repeats_merge",
            )
        ]
        indexes = [models.Index(fields=["status", "created_at"], name="report_queue")]


class Action(models.Model):
    """A row of the trail. Triggers refuse to change it, so it holds no player's name."""

    class Kind(models.TextChoices):
        CLOSE_ROOM = "close_room", "Closed a room"
        ABANDON_MATCH = "abandon_match", "Abandoned a match"
        REMOVE_PLAYER = "remove_player", "Removed a player"
        REPLACE_INVITE = "replace_invite", "Replaced an invite"
        RESET_NAME = "reset_name", "Reset a name"
        BAN = "ban", "Banned a player"
        LIFT_BAN = "lift_ban", "Lifted a ban"
        UNRANK = "unrank", "Took a player off the leaderboards"
        RANK_AGAIN = "rank_again", "Put a player back on the leaderboards"
        VOID = "void", "Voided a match"
        RESOLVE = "resolve", "Resolved a report"
        DISMISS = "dismiss", "Dismissed a report"
        RESOLVE_FLAG = "resolve_flag", "Resolved a flag"
        DISMISS_FLAG = "dismiss_flag", "Dismissed a flag"
        FORBID_WORD = "forbid_word", "Forbade a word"
        ALLOW_WORD = "allow_word", "Allowed a word again"
        ERASE = "erase", "Erased a player"
        EXPORT = "export", "Exported a player's data"
        CREATE_KEY = "create_key", "Made a service key"
        REVOKE_KEY = "revoke_key", "Revoked a service key"
        SKIP_EVENT = "skip_event", "Skipped a webhook event"
        LOAD_WORDS = "load_words", "Loaded the starter list"
        ADD_QUEUE = "add_queue", "Added a queue"
        CHANGE_QUEUE = "change_queue", "Changed a queue"
        RETIRE_QUEUE = "retire_queue", "Retired a queue"
        RESTORE_QUEUE = "restore_queue", "Brought a queue back"
        SCHEDULE = "schedule", "Scheduled a tournament"
        CANCEL = "cancel", "Cancelled a tournament"
        STOP_SERIES = "stop_series", "Stopped a series of tournaments"
        DISQUALIFY = "disqualify", "Removed a player from a tournament"
        REINSTATE = "reinstate", "Put a player back in a tournament"
        SET_NOTICE = "set_notice", "Set the notice"
        CLEAR_NOTICE = "clear_notice", "Took the notice down"
        MAINTENANCE_ON = "maintenance_on", "Started maintenance"
        MAINTENANCE_OFF = "maintenance_off", "Ended maintenance"
        ADD_FACTOR = "add_factor", "Set up a second factor"
        REMOVE_FACTOR = "remove_factor", "Removed a second factor"

    at = models.DateTimeField()
    moderator = models.CharField(max_length=150)  # a staff username
    kind = models.CharField(max_length=16, choices=Kind)
    # Not foreign keys: the trail outlives what it speaks of.
    player_id = models.UUIDField(null=True, db_index=True)
    room_id = models.UUIDField(null=True, db_index=True)
    match_id = models.UUIDField(null=True)
    report_id = models.UUIDField(null=True)
    flag_id = models.UUIDField(null=True)
    tournament_id = models.UUIDField(null=True)
    until = models.DateTimeField(null=True)  # of a ban; null is for good
    # Stands for one confirmation and one target, so that a confirmation sent twice acts once.
    receipt = models.UUIDField(null=True, unique=True)

    class Meta:
        verbose_name = "trail entry"
        verbose_name_plural = "trail entries"
        default_permissions = ("view",)
        permissions = [("moderate", "Can act on reports, players, rooms and matches")]


class Remark(models.Model):
    """The reason given for an action. It may name a player, so it must be erasable."""

    action = models.OneToOneField(Action, models.PROTECT, primary_key=True)
    text = models.TextField()

    class Meta:
        default_permissions = ()
