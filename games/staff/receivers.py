"""How moderation hears of changes below it, where nothing may import it."""

from collections.abc import Sequence
from typing import Any

from django.db.migrations import Migration

from accounts.forbidden_words import missing_starter_words
from accounts.models import ForbiddenWord, Player
from games.staff import groups, redaction


def player_deleted(instance: Player, **_: Any) -> None:
    redaction.erase_words_about(instance)


def migrated(using: str, plan: Sequence[tuple[Migration, bool]] = (), **_: Any) -> None:
    groups.set_up_moderators(using)
    applied = {str(migration) for migration, backwards in plan if not backwards}
    if {"accounts.0001_initial", "accounts.0003_whole_words"} <= applied:  # a new installation
        ForbiddenWord.objects.using(using).bulk_create(missing_starter_words(using))
