from uuid import UUID

from django.db import models

from accounts.models import Player
from games.core.models import Match, Queue, Room
from games.lobby.ratings.skill import FIRST_RATING, NEWCOMER, Change, Skill

PROVISIONAL_FOR = 10  # matches
KNOWN_AFTER_MATCHES, KNOWN_AFTER_OPPONENTS = 5, 4
RANKED_AFTER_OPPONENTS = 5  # who are known

COUNTED = models.Q(counted=True, result__isnull=False, result__match__void=None)  # of seats


def is_known(path: str = "") -> models.Q:
    """`Rating.is_known` as a filter, on ratings or on what leads to one by `path`."""
    least = {"matches": KNOWN_AFTER_MATCHES, "opponents": KNOWN_AFTER_OPPONENTS}
    return models.Q(**{f"{path}{name}__gte": value for name, value in least.items()})


class Rating(models.Model):
    """A player's strength in one queue. It outlives them, unnamed, since others' depend on it."""

    player = models.ForeignKey(
        Player, models.SET_NULL, null=True, related_name="ratings", db_index=False
    )
    queue = models.ForeignKey(Queue, models.PROTECT, related_name="ratings", db_index=False)
    value = models.IntegerField(default=FIRST_RATING)
    mu = models.FloatField(default=NEWCOMER.mu)
    sigma = models.FloatField(default=NEWCOMER.sigma)
    unproven = models.FloatField(default=0, db_default=0)
    matches = models.PositiveIntegerField(default=0)
    # Different ones, met in a match that was played out and not voided.
    opponents = models.PositiveIntegerField(default=0, db_default=0)
    # As of its last match, and counted only until there are enough to be ranked.
    known_opponents = models.PositiveSmallIntegerField(default=0, db_default=0)
    played_at = models.DateTimeField(null=True)
    # Only `listing` changes these, or `value`.
    listed = models.BooleanField(default=False)  # on its queue's leaderboard
    review_at = models.DateTimeField(null=True)  # when time alone will change that

    class Meta:
        constraints = [models.UniqueConstraint("player", "queue", name="one_rating")]
        indexes = [
            models.Index(
                fields=["queue", "-value", "id"],
                condition=models.Q(listed=True),
                name="leaderboard",
            ),
            models.Index(
                "review_at", condition=models.Q(review_at__isnull=False), name="due_listings"
            ),
        ]

    @property
    def skill(self) -> Skill:
        return Skill(self.mu, self.sigma, self.unproven)

    @skill.setter
    def skill(self, skill: Skill) -> None:
        self.value, (self.mu, self.sigma, self.unproven) = skill.value, skill

    @property
    def provisional(self) -> bool:
        return self.matches < PROVISIONAL_FOR

    @property
    def is_known(self) -> bool:
        """Enough people have played it that a win over it says something."""
        return self.matches >= KNOWN_AFTER_MATCHES and self.opponents >= KNOWN_AFTER_OPPONENTS


class Result(models.Model):
    """A match has been rated. The ids give the order in which each rating took its matches."""

    match = models.OneToOneField(Match, models.PROTECT, related_name="+")
    queue = models.ForeignKey(Queue, models.PROTECT, related_name="+")
    shown = models.BooleanField(default=False)  # its room's seats have the new ratings
    forfeit = models.BooleanField(default=False, db_default=False)
    # 1.1.0 knew no forfeits, and had all quitters share one place. The audit rates it as it was.
    by_first_method = models.BooleanField(default=False, db_default=False)

    class Meta:
        indexes = [models.Index("id", condition=models.Q(shown=False), name="unshown_results")]


class RatedSeat(models.Model):
    """Whose rating is at stake in a seat. That is fixed when the room is made."""

    room = models.ForeignKey(Room, models.PROTECT, related_name="+", db_index=False)
    seat = models.PositiveSmallIntegerField()
    rating = models.ForeignKey(Rating, models.PROTECT, related_name="seats", db_index=False)
    chose_partner = models.BooleanField(default=False, db_default=False)
    # Null until the match is rated.
    result = models.ForeignKey(Result, models.PROTECT, null=True, related_name="seats")
    before = models.IntegerField(null=True)
    after = models.IntegerField(null=True)
    mu = models.FloatField(null=True)  # this and the next two are those after it
    sigma = models.FloatField(null=True)
    unproven = models.FloatField(default=0, db_default=0)
    unproven_gain = models.FloatField(default=0, db_default=0)
    withheld = models.PositiveSmallIntegerField(default=0, db_default=0)
    counted = models.BooleanField(default=True, db_default=True)  # in its rating's `matches`
    was_known = models.BooleanField(default=True, db_default=True)

    class Meta:
        constraints = [models.UniqueConstraint("room", "seat", name="one_rated_seat")]
        indexes = [models.Index(fields=["rating", "result"], name="results_of_rating")]

    @property
    def gain(self) -> int:
        return (self.after or 0) - (self.before or 0)

    def note(self, before: Skill, change: Change) -> None:
        self.before, self.after, self.withheld = before.value, change.skill.value, change.withheld
        self.mu, self.sigma, self.unproven = change.skill
        self.unproven_gain = self.unproven - before.unproven


class Void(models.Model):
    """A match no longer counts. Its players' points went back, after the result with this id."""

    match = models.OneToOneField(Match, models.PROTECT, related_name="void")
    at = models.DateTimeField()
    after_result = models.BigIntegerField()


class Rung(models.Model):
    """How many on a leaderboard have one rating. A rank is a sum of these, not a count of rows."""

    queue = models.ForeignKey(Queue, models.PROTECT, related_name="+", db_index=False)
    value = models.IntegerField()
    players = models.IntegerField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["queue", "value"], name="one_rung")]


class Exclusion(models.Model):
    """A moderator has taken this player off the leaderboards."""

    player = models.OneToOneField(
        Player, models.CASCADE, primary_key=True, related_name="exclusion"
    )


class Rivalry(models.Model):
    """How two opponents in a queue have fared against each other. `first` has the lower id."""

    first = models.ForeignKey(Rating, models.PROTECT, related_name="+", db_index=False)
    second = models.ForeignKey(Rating, models.PROTECT, related_name="+")
    matches = models.PositiveIntegerField(default=0)
    first_ahead = models.PositiveIntegerField(default=0)
    second_ahead = models.PositiveIntegerField(default=0)
    played = models.PositiveIntegerField(default=0, db_default=0)  # neither forfeit nor void
    cut_short = models.PositiveIntegerField(default=0)
    met_at = models.DateTimeField()
    suspect = models.BooleanField(default=False)

    class Meta:
        verbose_name = "suspect pair"
        default_permissions = ("view",)
        constraints = [models.UniqueConstraint(fields=["first", "second"], name="one_rivalry")]
        indexes = [models.Index("met_at", condition=models.Q(suspect=True), name="suspect_pairs")]


def earned_by(player: Player) -> models.QuerySet[Rating]:
    rated = RatedSeat.objects.filter(rating=models.OuterRef("pk"), result__isnull=False)
    return player.ratings.filter(models.Q(matches__gt=0) | models.Exists(rated)).order_by("queue")


def usual_rating(player_id: UUID | None) -> int:
    """In the queue that they have played most."""
    played = Rating.objects.filter(player=player_id, matches__gt=0).order_by("-matches", "id")
    return (player_id and played.values_list("value", flat=True).first()) or FIRST_RATING
