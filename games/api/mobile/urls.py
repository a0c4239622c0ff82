from django.urls import include, path

urlpatterns = [
    path("", include("games.api.mobile.config")),
    path("", include("games.api.mobile.credentials")),
    path("", include("games.api.mobile.devices")),
    path("", include("games.api.mobile.stats")),
    path("", include("games.api.mobile.tokens")),
]
