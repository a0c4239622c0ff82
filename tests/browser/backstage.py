"""For `node.backstage`, as in `tests.support.backstage`."""

from games.lobby.ratings.models import Rating
from games.lobby.ratings.skill import MOST_UNPROVEN


def use_up_unproven_points(player_ids):
    Rating.objects.filter(player__in=player_ids).update(unproven=MOST_UNPROVEN)
