"""Changes to the forbidden words. Each writes to the trail only if it changed something."""

from datetime import datetime

from django.db import transaction

from accounts.forbidden_words import missing_starter_words
from accounts.models import ForbiddenWord
from games.staff.decisions import Decision, Kind, Subject, add_to_trail


@transaction.atomic
def forbid(*, word: ForbiddenWord, moderator: str, now: datetime) -> None:
    if _add(word):
        _note(Kind.FORBID_WORD, moderator, _describe(word), now)


@transaction.atomic
def allow(*, word: ForbiddenWord, moderator: str, now: datetime) -> None:
    deleted, _ = ForbiddenWord.objects.filter(pk=word.pk).delete()
    if deleted:
        _note(Kind.ALLOW_WORD, moderator, _describe(word), now)


@transaction.atomic
def load_starter_list(*, moderator: str, now: datetime) -> int:
    """Return how many words were added."""
    added = [word for word in missing_starter_words() if _add(word)]
    if added:
        _note(Kind.LOAD_WORDS, moderator, f"Words added: {len(added)}", now)
    return len(added)


def _add(word: ForbiddenWord) -> bool:
    """False if another request got there first. Either way, `word` is given the row's key."""
    row, added = ForbiddenWord.objects.get_or_create(
        word=word.word, defaults={"whole_word": word.whole_word}
    )
    word.pk = row.pk
    return added


def _describe(word: ForbiddenWord) -> str:
    return f"“{word}”, as a whole word" if word.whole_word else f"“{word}”"


def _note(kind: Kind, moderator: str, remark: str, now: datetime) -> None:
    add_to_trail(decision=Decision(kind, moderator, remark), subject=Subject(), now=now)
