"""Rated matches and leaderboards, made quickly."""

from datetime import timedelta

from django.utils import timezone

from accounts.models import Credentials, Player
from games.lobby.ratings import listing
from games.lobby.ratings.models import Rating
from tests.support.queues import play_bouts, quick_match


def duel(winner, loser, bouts=3):
    """The id of a rated duel that has just ended, and that nothing has rated."""
    match_id = play_bouts(quick_match(winner, loser)[0]["match_id"], bouts)
    loser.resign(match_id)
    return match_id


def rating_of(person):
    return Rating.objects.get(player=person.id)


def changes(person, match_id):
    """`(before, after)` for each seat."""
    results = person.get(f"/matches/{match_id}/ratings")["results"]
    assert [each["seat"] for each in results] == list(range(len(results)))
    return [(each["before"], each["after"]) for each in results]


def establish(value, person=None, *, matches=10, days_ago=0, guest=False):
    """Give a player, by default a new one, a rating in duels. Returns their id."""
    now = timezone.now()
    key = person.id if person else Player.objects.create(name="A", created_at=now, seen_at=now).id
    if not guest:
        Credentials.objects.create(player_id=key, username=key, folded_username=key)
    new = Rating.objects.create(player_id=key, queue_id="duel")
    with listing.changing(Rating.objects.filter(pk=new.pk), now) as ratings:
        rating = ratings[new.pk]
        rating.value = rating.mu = value
        rating.opponents = rating.known_opponents = 5
        rating.matches, rating.played_at = matches, now - timedelta(days=days_ago)
    return str(key)
