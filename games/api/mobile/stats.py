from django.urls import path
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.serializers import IntegerField

from api_schema.openapi import Output, operation
from games.api.base import PlayerEndpoint
from games.api.shapes.common import word
from games.models.rooms import MODES
from games.services.stats import results_by_mode

_COUNTS = ("matches", "wins", "abandoned", "hands", "hands_as_durak")


class ModeStatsSerializer(Output):
    mode = word(MODES)
    matches = IntegerField(
        help_text="Played to the end, by the caller or by a bot after they left."
    )
    wins = IntegerField(help_text="Shared wins too. Always 0 in `same_device`.")
    abandoned = IntegerField()
    hands = IntegerField(help_text="Played to the end, in any match.")
    hands_as_durak = IntegerField(help_text="Always 0 in `same_device`.")


class StatsSerializer(Output):
    modes = ModeStatsSerializer(many=True)


class Stats(PlayerEndpoint):
    @operation("get_stats", responses={200: StatsSerializer})
    def get(self, request: Request) -> Response:
        """The caller's results in each mode."""
        modes = [
            {"mode": mode, **{name: total[name] for name in _COUNTS}}
            for mode, total in results_by_mode(self.player.id).items()
        ]
        return Response({"modes": modes})


urlpatterns = [path("me/stats", Stats.as_view())]
