"""For `node.backstage`, as in `tests.support.backstage`."""

from django.contrib.auth.models import User
from django.utils.timezone import now

from games.core.models import Match
from games.integration import keys
from games.staff import sanctions
from games.staff.fair_play.models import Flag


def add_colleague(username, password):
    User.objects.create_user(username, password=password, is_staff=True)


def superusers():
    return list(User.objects.filter(is_superuser=True).values_list("pk", flat=True))


def add_service_key(name):
    keys.create_key(name=name, by="anna", now=now())


def flag(player_id, match_id):
    """Flags are raised over ended matches only, so this ends it."""
    match = Match.objects.get(pk=match_id)
    sanctions.abandon_match(room_id=match.room_id, match_id=match.pk, now=now())
    counts = ("spared", "chances", "others_spared", "other_chances", "spared_back", "chances_back")
    return Flag.objects.create(
        player_id=player_id,
        queue_id="duel",
        kind=Flag.Kind.SPARING,
        evidence=dict.fromkeys(counts, 1200),
        match_ids=[match_id],
        raised_at=now(),
    ).pk
