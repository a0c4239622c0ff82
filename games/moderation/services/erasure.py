"""What moderation forgets when a player's account is deleted."""

import re

from accounts.models import Player
from games.moderation.models import Remark, Report
from games.moderation.services.meetings import rooms_of

ERASED = "[erased]"


def erase_words_about(player: Player) -> None:
    """Clear what was written about or by them, and their names in other words on their rooms."""
    against = Report.objects.filter(player=player)
    names = {player.name, *against.values_list("name", flat=True)}
    against.update(name="", note="")
    Report.objects.filter(reporter=player).update(note="")
    Remark.objects.filter(action__player_id=player.id).update(text=ERASED)

    rooms = rooms_of([player.id])
    longest_first = "|".join(map(re.escape, sorted(names, key=len, reverse=True)))
    mention = re.compile(rf"(?<!\w)(?:{longest_first})(?!\w)", re.IGNORECASE)
    for report_id, note in Report.objects.filter(room__in=rooms).values_list("pk", "note"):
        if mention.search(note):
            Report.objects.filter(pk=report_id).update(note=mention.sub(ERASED, note))
    for action_id, text in Remark.objects.filter(action__room_id__in=rooms).values_list():
        if mention.search(text):
            Remark.objects.filter(pk=action_id).update(text=mention.sub(ERASED, text))
