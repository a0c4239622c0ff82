"""What runs beside a server, in `durak shell`. No player could do or see any of it."""

import json
import time
from datetime import timedelta

from django.db.models import F
from django.utils import timezone

from games.core.journal.reading import READERS, unread_entries
from games.core.models import Match
from games.lobby.models import Pairing
from games.lobby.ratings.models import Rating
from games.staff.fair_play import examinations, rounds
from games.staff.fair_play.models import Candidate, Examination, Flag
from tests.support.processes import wait_until

DAY_SECONDS = 45


def examine_and_age():
    midnight = time.monotonic() + DAY_SECONDS
    while True:
        rounds.go_round(timezone.now)
        time.sleep(0.5)
        if time.monotonic() > midnight:
            midnight += DAY_SECONDS
            Pairing.objects.filter(room__queue="four").update(at=F("at") - timedelta(days=1))


def print_findings():
    wait_until(lambda: not any(unread_entries(each).exists() for each in READERS.values()))
    wait_until(lambda: not Candidate.objects.exists(), timeout=600)
    print(json.dumps({str(each.player_id): _about(each) for each in Rating.objects.all()}))


def _about(rating):
    totals = examinations.add_up(Examination.objects.filter(player=rating.player_id))
    flags = {
        flag.kind: _matches_before(flag) for flag in Flag.objects.filter(player=rating.player_id)
    }
    return {"flags": flags, **totals._asdict()}


def _matches_before(flag):
    """For sparing, only those with the spared."""
    played = Match.objects.filter(participants__player=flag.player_id, ended_at__lte=flag.raised_at)
    return (played.filter(participants__player=flag.other_id) if flag.other_id else played).count()
