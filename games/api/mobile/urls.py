from django.urls import include, path

urlpatterns = [
    path("", include("games.api.mobile.config")),
]
