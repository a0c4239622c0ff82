from django.urls import path

from games.moderation import api

urlpatterns = [
    path("reports", api.Reports.as_view()),
    path("me/blocks", api.Blocks.as_view()),
    path("me/blocks/<id:player_id>", api.OneBlock.as_view()),
]
