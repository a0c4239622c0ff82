from django.conf import settings
from django.urls import path
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.serializers import BooleanField, CharField, IntegerField

from accounts import limits
from accounts.names import MOST_NAME_LENGTH
from ai.levels import LEVELS
from api_schema.bodies import MOST_BODY_BYTES
from api_schema.openapi import Output, operation
from games.api.base import Endpoint
from games.api.room_inputs import LEAST_TURN_SECONDS, MOST_TURN_SECONDS
from games.api.shapes.common import RulesSerializer, texts
from games.engine.rules import PRESETS
from games.services.reactions import REACTIONS


class AppVersionsSerializer(Output):
    """An older app should ask to be updated. Null sets no minimum."""

    ios = CharField(allow_null=True)
    android = CharField(allow_null=True)


class PresetSerializer(Output):
    name = CharField()
    rules = RulesSerializer()


class RateSerializer(Output):
    name = CharField()
    count = IntegerField()
    seconds = IntegerField()


class LimitsSerializer(Output):
    name_length = IntegerField()
    open_rooms = IntegerField()
    sockets = IntegerField()
    body_bytes = IntegerField()
    min_turn_seconds = IntegerField()
    max_turn_seconds = IntegerField()
    rates = RateSerializer(many=True, help_text="At most `count` in `seconds`.")


class ConfigSerializer(Output):
    min_app_version = AppVersionsSerializer()
    terms_url = CharField(allow_null=True)
    privacy_url = CharField(allow_null=True)
    support_url = CharField(allow_null=True)
    languages = texts("What `Accept-Language` can choose.")
    push = BooleanField(help_text="Whether this server sends notifications.")
    presets = PresetSerializer(many=True)
    bot_levels = texts("Weakest first.")
    reactions = texts()
    limits = LimitsSerializer()


class Config(Endpoint):
    @operation("get_config", responses={200: ConfigSerializer}, public=True)
    def get(self, request: Request) -> Response:
        """What an app should ask at launch rather than have built in."""
        return Response(
            {
                "min_app_version": {
                    "ios": settings.DURAK_MIN_IOS_VERSION,
                    "android": settings.DURAK_MIN_ANDROID_VERSION,
                },
                "terms_url": settings.DURAK_TERMS_URL,
                "privacy_url": settings.DURAK_PRIVACY_URL,
                "support_url": settings.DURAK_SUPPORT_URL,
                "languages": [code for code, _ in settings.LANGUAGES],
                "push": bool(settings.DURAK_FCM_CREDENTIALS),
                "presets": [
                    {"name": name, "rules": rules._asdict()} for name, rules in PRESETS.items()
                ],
                "bot_levels": LEVELS,
                "reactions": REACTIONS,
                "limits": _limits(),
            }
        )


def _limits() -> dict[str, object]:
    return {
        "name_length": MOST_NAME_LENGTH,
        "open_rooms": limits.MOST_OPEN_ROOMS,
        "sockets": limits.MOST_SOCKETS,
        "body_bytes": MOST_BODY_BYTES,
        "min_turn_seconds": LEAST_TURN_SECONDS,
        "max_turn_seconds": MOST_TURN_SECONDS,
        "rates": [
            {"name": name, "count": rate.amount, "seconds": rate.get_expiry()}
            for name, rate in limits.RATES.items()
        ],
    }


urlpatterns = [path("config", Config.as_view())]
