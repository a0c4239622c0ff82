"""Changes to the forbidden words. Each writes to the trail only if it changed something."""

from datetime import datetime

from django.db import transaction

from accounts.forbidden_words import missing_starter_words
from accounts.models import ForbiddenWord
from games.staff.decisions import Decision, Kind, Subject, act_once, add_to_trail


@transaction.atomic
def forbid(*, word: ForbiddenWord, moderator: str, now: datetime) -> None:
    if _add(word):
        _note(Kind.FORBID_WORD, moderator, _describe(word), now)


@transaction.atomic
def allow(*, word: ForbiddenWord, moderator: str, now: datetime) -> None:
    deleted, _ = ForbiddenWord.objects.filter(pk=word.pk).delete()
    if deleted:
        _note(Kind.ALLOW_WORD, moderator, _describe(word), now)


def load_starter_list(*, moderator: str, confirmation: str, now: datetime) -> int | None:
    """Return how many words were added, or None if this confirmation has acted before."""
    decision = Decision(Kind.LOAD_WORDS, moderator, "", confirmation=confirmation)
    added: list[ForbiddenWord] = []

    def load() -> bool:
        added.extend(word for word in missing_starter_words() if _add(word))
        if added:
            counted = decision._replace(reason=f"Words added: {len(added)}")
            add_to_trail(decision=counted, subject=Subject(), now=now)
        return bool(added)

    return None if act_once(decision, Subject(), load) == "repeated" else len(added)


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
