"""What support can do with an account. Each act is in the trail before it has any effect."""

from collections.abc import Iterator
from datetime import datetime, timedelta
from uuid import UUID

from accounts.credentials import find_credentials
from accounts.models import Credentials, Player
from api_schema.pasted import read_id
from games.staff.decisions import (
    Decision,
    Kind,
    Subject,
    act_once,
    add_to_trail,
    carry_out,
    entries_of,
)
from games.staff.personal_data.export import zipped
from games.staff.redaction import ERASED, mention_of

_SAME_EXPORT_WITHIN = timedelta(minutes=1)


def find(typed: str) -> UUID | None:
    """An id comes first, or anyone could take another player's as a username and get their data."""
    if (key := read_id(typed)) and Player.objects.filter(pk=key).exists():
        return key
    found = find_credentials(typed)
    return found.player_id if found else None


def export(
    *, player: Player, staff: str, reason: str, confirmation: str, now: datetime
) -> Iterator[bytes] | None:
    """A browser keeps only the second answer to a double click, so a prompt repeat gets the zip
    too. A later one gets None: the trail would not show when the data was taken."""
    decision = Decision(Kind.EXPORT, staff, reason, confirmation=confirmation)
    subject = Subject(player_id=player.id)
    act_once(decision, subject, lambda: add_to_trail(decision=decision, subject=subject, now=now))
    if entries_of(decision, subject).filter(at__lt=now - _SAME_EXPORT_WITHIN).exists():
        return None
    return zipped(player.id, now)


def erase(*, player: Player, staff: str, reason: str, now: datetime) -> bool:
    """The reason outlives the account, so their name and username are struck from it."""
    usernames = Credentials.objects.filter(pk=player.id).values_list("username", flat=True)
    nameless = mention_of({player.name, *usernames}).sub(ERASED, reason)
    decision = Decision(Kind.ERASE, staff, nameless)
    outcomes = carry_out(decision=decision, subjects=[Subject(player_id=player.id)], now=now)
    return not outcomes["broken"]
