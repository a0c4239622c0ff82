"""Links to ended matches. Each person decides for themselves whether their name is shown."""

import secrets
from datetime import datetime
from typing import NamedTuple
from uuid import UUID

from django.db import transaction
from django.utils.translation import gettext as _

from api_schema.pasted import read_id
from api_schema.problems import Problem, malformed
from games.core.models import Share
from games.core.store import read
from games.core.store.loaded import LoadedMatch
from games.play.rooms.opening import hold_player
from games.review.replays import require_ended

_TOKEN_BYTES = 16


class Shared(NamedTuple):
    match: LoadedMatch
    names: list[str | None]  # for each seat, if its person chose to show it
    by: list[int]  # the seats of the link's maker


@transaction.atomic
def share(*, match: LoadedMatch, player_id: UUID, show_name: bool | None, now: datetime) -> Share:
    """Make this person's link to a match, or return the one they have."""
    require_ended(match)
    hold_player(player_id)
    choice = {} if show_name is None else {"show_name": show_name}
    link, _created = Share.objects.update_or_create(
        match_id=match.id,
        player_id=player_id,
        defaults=choice,
        create_defaults={"token": secrets.token_hex(_TOKEN_BYTES), "created_at": now, **choice},
    )
    return link


def share_of(*, match_id: UUID, player_id: UUID) -> Share:
    if link := Share.objects.filter(match_id=match_id, player_id=player_id).first():
        return link
    raise Problem("not_found")


def revoke(*, match_id: UUID, player_id: UUID) -> None:
    Share.objects.filter(match_id=match_id, player_id=player_id).delete()


def read_share_token(typed: str) -> str:
    if not (token := read_id(typed)):  # it has the digits of an id
        raise malformed("not_found", "token", _("A share link ends in 32 letters and digits."))
    return token.hex


def look_up(token: str) -> Shared:
    if not (link := Share.objects.filter(pk=read_share_token(token)).first()):
        raise Problem("not_found")
    match = read.load(link.match_id)
    willing = Share.objects.filter(match_id=match.id, show_name=True)
    named = set(willing.values_list("player_id", flat=True))
    names = [occupant.name if occupant.player_id in named else None for occupant in match.occupants]
    return Shared(match, names, match.seats_of(link.player_id))
