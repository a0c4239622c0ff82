from collections import Counter
from collections.abc import Sequence
from typing import Annotated, TypedDict

from django.urls import path
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.api.base import PlayerEndpoint
from api_schema.openapi import operation
from games.models.kinds import Mode
from games.services.stats import results_by_mode


class ModeStatsJson(TypedDict):
    mode: Mode
    matches: Annotated[int, "Played to the end, by the caller or by a bot after they left."]
    wins: Annotated[int, "Shared wins too, but none that `left` counts. 0 in `same_device`."]
    left: Annotated[int, "Ended with a bot playing for the caller, unless they were already out."]
    abandoned: int
    hands: Annotated[int, "Played to the end, in any match."]
    hands_as_durak: Annotated[int, "Always 0 in `same_device`."]


class StatsJson(TypedDict):
    modes: Sequence[ModeStatsJson]


class Stats(PlayerEndpoint):
    @operation("get_stats", responses={200: StatsJson})
    def get(self, request: Request) -> Response:
        """The caller's results in each mode."""
        totals = results_by_mode(self.player.id)
        return Response(StatsJson(modes=[_mode_stats(*each) for each in totals.items()]))


def _mode_stats(mode: Mode, total: Counter[str]) -> ModeStatsJson:
    return {
        "mode": mode,
        "matches": total["matches"],
        "wins": total["wins"],
        "left": total["left"],
        "abandoned": total["abandoned"],
        "hands": total["hands"],
        "hands_as_durak": total["hands_as_durak"],
    }


urlpatterns = [path("me/stats", Stats.as_view())]
