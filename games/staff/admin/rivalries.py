"""Pairs who meet unusually often, with one-sided or very short results."""

from django.contrib import admin
from django.db.models import Q, QuerySet
from django.http import HttpRequest
from django.utils.html import format_html

from games.lobby.ratings.models import Rating, Rivalry
from games.staff.admin import cells, finding
from games.staff.admin.base import IdRange, ReadOnly


@admin.register(Rivalry)
class RivalryAdmin(ReadOnly):
    list_display = ("ahead", "behind", "queue", "met", "score", "short", "last_met")
    list_display_links = None
    ordering = ("-met_at",)
    search_help_text = "Player's name or id"
    list_before_template = "moderation/parts/suspect_pairs.html"
    actions = None

    def get_queryset(self, request: HttpRequest) -> QuerySet[Rivalry]:
        players = ("first__player__exclusion", "second__player__exclusion")
        return Rivalry.objects.filter(suspect=True).prefetch_related(*players)

    def matching(self, request: HttpRequest, words: str) -> Q:
        return _of(Rating.objects.filter(player__in=finding.players_named(request, words)))

    def with_id(self, ids: IdRange) -> Q:
        return _of(Rating.objects.filter(ids.of("player__pk")))

    def ahead(self, pair: Rivalry) -> str:
        return _rival(_ahead_first(pair)[0])

    def behind(self, pair: Rivalry) -> str:
        return _rival(_ahead_first(pair)[1])

    def queue(self, pair: Rivalry) -> str:
        return pair.first.queue_id

    @admin.display(description="Matches together")
    def met(self, pair: Rivalry) -> int:
        return pair.matches

    def score(self, pair: Rivalry) -> str:
        return "{} : {}".format(*sorted((pair.first_ahead, pair.second_ahead), reverse=True))

    @admin.display(description="Very short or quit")
    def short(self, pair: Rivalry) -> int:
        return pair.cut_short

    def last_met(self, pair: Rivalry) -> str:
        return cells.ago(pair.met_at)


def _of(ratings: QuerySet[Rating]) -> Q:
    keys = list(ratings.values_list("id", flat=True))
    return Q(first__in=keys) | Q(second__in=keys)


def _ahead_first(pair: Rivalry) -> tuple[Rating, Rating]:
    swap = pair.second_ahead > pair.first_ahead
    return (pair.second, pair.first) if swap else (pair.first, pair.second)


def _rival(rating: Rating) -> str:
    return format_html(
        '<div>{} {}<p class="m-quiet">{} after {} matches</p></div>',
        cells.player_link(rating.player),
        cells.badge("taken off", "bad") if hasattr(rating.player, "exclusion") else "",
        rating.value,
        rating.matches,
    )
