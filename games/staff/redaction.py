"""What moderation forgets when a player's account is deleted."""

import re
from typing import Any
from uuid import UUID

from django.db.models import Q, QuerySet

from accounts.models import Player
from games.staff.meetings import people_met_by, rooms_of
from games.staff.models import Remark, Report

ERASED = "[erased]"


def erase_words_about(player: Player) -> None:
    """Clear what was written about or by them, and their names wherever else they may come up.

    That stops at their own rooms and the people they met. Otherwise anyone could strike a word
    from the whole trail, by taking it as a name and deleting their account.
    """
    against = Report.objects.filter(player=player)
    names = {player.name, *against.values_list("name", flat=True)}
    against.update(name="", note="")
    Report.objects.filter(reporter=player).update(note="")
    Remark.objects.filter(action__player_id=player.id).update(text=ERASED)

    mention = mention_of(names)
    rooms, people = rooms_of([player.id]), people_met_by(player.id)
    nearby = Q(action__room_id__in=rooms) | Q(action__player_id__in=people)
    _strike(mention, Report.objects.filter(room__in=rooms), "note")
    _strike(mention, Remark.objects.filter(nearby), "text")
    _strike(mention, Player.objects.filter(pk__in=banned_acquaintances(player.id)), "ban_reason")


def banned_acquaintances(player_id: UUID) -> list[UUID]:
    """The reason for their ban may name this player."""
    met = Player.objects.filter(pk__in=people_met_by(player_id))
    return list(met.exclude(ban_reason="").values_list("id", flat=True))


def mention_of(names: set[str]) -> re.Pattern[str]:
    longest_first = "|".join(map(re.escape, sorted(names, key=len, reverse=True)))
    return re.compile(rf"(?<!\w)(?:{longest_first})(?!\w)", re.IGNORECASE)


def _strike(mention: re.Pattern[str], rows: QuerySet[Any], column: str) -> None:
    for key, text in rows.values_list("pk", column):
        if mention.search(text):
            rows.filter(pk=key, **{column: text}).update(**{column: mention.sub(ERASED, text)})
