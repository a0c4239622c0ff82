from django.urls import include, path, register_converter

from games.api.base import IdConverter

register_converter(IdConverter, "id")

urlpatterns = [
    path("", include("games.api.players")),
    path("", include("games.api.rooms")),
    path("", include("games.api.seats")),
    path("", include("games.api.invites")),
    path("", include("games.api.matches")),
    path("", include("games.api.history")),
    path("", include("games.api.records")),
    path("", include("games.api.review.urls")),
    path("", include("games.api.mobile.urls")),
    path("", include("games.moderation.urls")),
]
