"""Bots in the service, where one that raises has its move made by Standard."""

import pytest

from games.core.models import LogEntry
from tests.ai.support import EVERYTHING
from tests.support.api import play_out, start_match
from tests.support.due import run_due


@pytest.mark.parametrize("deck", [24, 36])
def test_each_bot_makes_its_own_moves_under_every_house_rule_at_once(vera, hasty, deck):
    rules, levels = EVERYTHING._replace(deck=deck)._asdict(), ["master", "expert", "easy"]
    match_id = start_match(vera, mode="computer", rules=rules, bots=levels)["match_id"]
    play_out(match_id, vera, while_waiting=run_due)

    made = set(LogEntry.objects.filter(match=match_id, seat__gt=0).values_list("seat", "by"))
    assert made
    assert made <= {(seat, f"bot:{level}") for seat, level in enumerate(levels, 1)}
